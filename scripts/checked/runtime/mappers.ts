// The callbacks of `map` and `from`, whose results the solution's own code never sees.

import type { Site } from "../site";
import { checkConversion } from "./conversions";
import { isTypedArray } from "./log";
import { checkFit } from "./typed-arrays";

/** An empty array of the kind that `owner.map` or `owner.from` fills, if that is a typed one. */
function targetOf(owner: unknown): unknown {
  const isKind = typeof owner === "function" && "BYTES_PER_ELEMENT" in owner;
  return isKind ? new (owner as Int32ArrayConstructor)(0) : owner;
}

/** A row of a grid, which is often converted with every other word and then used as text. */
function isBitString(value: unknown): boolean {
  return typeof value === "string" && value.length > 20 && /^[01]+\s*$/.test(value);
}

/** The callback for `owner.map` or `owner.from`, checked if it converts or fills a typed array. */
export function watchMapper(site: Site, owner: unknown, callback: unknown): unknown {
  const converts = callback === Number || callback === parseInt || callback === parseFloat;
  const target = targetOf(owner);
  const isBuiltIn = Array.isArray(owner) || owner === Array || isTypedArray(target);
  if (!isBuiltIn || typeof callback !== "function" || !(converts || isTypedArray(target)))
    return callback;
  const remedy =
    target === owner ? "map keeps an array's kind: use Array.from(array, …)." : undefined;
  return function (this: unknown, ...args: unknown[]): unknown {
    const result: unknown = Reflect.apply(callback, this, args);
    if (converts && !isBitString(args[0]))
      checkConversion(site, result, args[0], callback === parseInt ? args[1] : undefined);
    if (isTypedArray(target) && !Number.isNaN(result)) checkFit(site, target, result, remedy);
    return result;
  };
}
