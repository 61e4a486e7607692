// The checks that a checked build calls. They run inside the solution's process, on any engine from
// Node 12 on, and only look: no check changes a value.

import type { Plan, Site } from "../site";
import * as bits from "./bits";
import * as bundling from "./bundling";
import * as collections from "./collections";
import * as conversions from "./conversions";
import * as mappers from "./mappers";
import * as nan from "./nan";
import * as numbers from "./numbers";
import * as typedArrays from "./typed-arrays";

const checks = {
  arithmetic: numbers.checkArithmetic,
  bits: bits.checkBits,
  conversion: conversions.checkConversion,
  mapper: mappers.watchMapper,
  call: nan.checkCall,
  letter: nan.checkLetter,
  read: nan.checkRead,
  store: typedArrays.checkStore,
  copy: typedArrays.checkCopy,
  fill: collections.checkFill,
  sort: collections.checkSort,
  lookUp: collections.checkLookUp,
  insert: collections.checkInsert,
  members: collections.checkMembers,
  early: bundling.reportEarlyUse,
  wait: bundling.watchAwait,
};

export type CheckName = keyof typeof checks;

interface Helpers {
  sites: Site[];
  isArray: (value: unknown) => boolean;
  isView: (value: unknown) => boolean;
}

export function start({ sites, infinities }: Plan): typeof checks & Helpers {
  numbers.setInfinities(infinities);
  return { ...checks, sites, isArray: Array.isArray, isView: (value) => ArrayBuffer.isView(value) };
}
