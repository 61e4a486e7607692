// Arrays, sets and maps that go by an object's identity, or by a number's text.

import type { Site } from "../site";
import { isList, isTypedArray, report, show, toNumber, withdraw } from "./log";
import { useNumber } from "./numbers";
import { checkFit } from "./typed-arrays";

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

// ---- Rows that are one object ----

function contentsOf(row: object): unknown[] {
  if (row instanceof Set || row instanceof Map) return Array.from(row as Iterable<unknown>).flat();
  const properties = Object.values(Object.getOwnPropertyDescriptors(row));
  return properties.map(({ value }) => value as unknown);
}

function areAlike(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!Object.is(a[i], b[i])) return false;
  return true;
}

const countOf = (rows: unknown[], row: object): number => rows.filter((r) => r === row).length;

const fillsToReview: (() => void)[] = [];

export function checkFill(site: Site, rows: unknown, row: unknown): void {
  if (isTypedArray(rows)) return checkFit(site, rows, row);
  if (site.isDone || !Array.isArray(rows) || !isObject(row)) return;
  // An object that has a name, such as a trie's root, is meant to be shared.
  if (!site.isFresh && !isList(row) && !(row instanceof Set || row instanceof Map)) return;
  const count = countOf(rows, row);
  if (count < 2) return;
  report(
    site,
    `${site.name}(${site.name === "fill" ? "" : "() => "}${show(row)}) puts one object in all ${count} places, so a change to one changes all. ` +
      "Use Array.from({ length: n }, () => …) with a new one each time, makeGrid or flatTable.",
  );
  // A placeholder that is only ever replaced, and never changed, does no harm.
  const before = contentsOf(row);
  if (fillsToReview.length === 0) process.on("exit", () => fillsToReview.forEach((each) => each()));
  fillsToReview.push(() => {
    if (areAlike(before, contentsOf(row)) && countOf(rows, row) < count) withdraw(site);
  });
}

// ---- Numbers sorted as text ----

/** Single digits are in the same order as text and as numbers. */
function sortsWronglyAsText(item: unknown): boolean {
  return (typeof item === "number" || typeof item === "bigint") && (item < 0 || item > 9);
}

export function checkSort(site: Site, list: unknown, sorted: unknown, comparator?: unknown): void {
  if (site.isDone || !isList(list) || !isList(sorted) || sorted.length < 2) return;
  if (comparator !== undefined || !Array.isArray(sorted)) return;
  const isTuples = sorted.every(isList);
  const isWrong = (item: unknown): boolean =>
    isTuples ? Array.from(item as unknown[]).some(sortsWronglyAsText) : sortsWronglyAsText(item);
  if (!sorted.some(isWrong) || sorted.some((item) => typeof item === "string")) return;
  const isBig = sorted.some((item) => typeof item === "bigint");
  const order = isTuples || isBig ? "ascending" : "(a, b) => a - b";
  const quicker = isBig ? "" : `, or ${isTuples ? "argsort" : "sortNumbers"}`;
  report(
    site,
    `Numbers are sorted as text, which gives ${show(sorted)}. Use ${site.name}(${order})${quicker}.`,
  );
}

/** How many comparisons of one sort are made the other way round too. */
const MAX_SWAPS = 1000;
const BOOLEAN = "gives true or false, so it is never negative";

/** A comparator that is never negative looks right in any one call: it gives a tie, or a positive. */
export function watchComparator(site: Site, list: unknown, comparator: unknown): unknown {
  if (site.isDone || !isList(list) || typeof comparator !== "function") return comparator;
  const compare = comparator as (a: unknown, b: unknown) => unknown;
  const complain = (fault: string): void =>
    report(site, `The comparator ${fault}. Give a difference: (a, b) => a - b.`);
  let swapsLeft = MAX_SWAPS;
  return (a: unknown, b: unknown): unknown => {
    const order = compare(a, b);
    // `a < b ? -1 : a > b` is right, but only a second call shows that.
    if (typeof order === "boolean" && !site.isPure) complain(BOOLEAN);
    else if (site.isPure && !site.isDone && !(toNumber(order) < 0) && swapsLeft-- > 0) {
      const [low, high] = [order, compare(b, a)]
        .map((each) => toNumber(each) || 0)
        .sort((x, y) => x - y);
      if (low === 0 && high > 0)
        complain(
          typeof order === "boolean"
            ? BOOLEAN
            : `is not negative for ${show(a)} and ${show(b)} in either order`,
        );
    }
    return order;
  };
}

// ---- Look-ups by identity ----

const KEY_REMEDY = "Use a PairSet or a PairMap, or a number such as x * width + y as the key.";

/** The sites where a look-up has found its array, which shows that identity is meant there. */
const sitesWithHits = new Set<Site>();

/** A search for an equal key reads a whole collection, so each look-up pays for a few steps only. */
let stepsLeft = 100_000;
const STEPS_PER_LOOK_UP = 8;

type Collection = Set<unknown> | Map<unknown, unknown> | unknown[];

function isCollection(value: unknown): value is Collection {
  return value instanceof Set || value instanceof Map || Array.isArray(value);
}

function isTuple(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && value.length <= 8 && !value.some(isObject);
}

function holdsTwinOf(collection: Collection, key: unknown[]): boolean {
  const size = Array.isArray(collection) ? collection.length : collection.size;
  stepsLeft += STEPS_PER_LOOK_UP;
  if (stepsLeft < size) return false;
  stepsLeft -= size;
  for (const other of Array.isArray(collection) ? collection : collection.keys())
    if (other !== key && Array.isArray(other) && areAlike(other, key)) return true;
  return false;
}

/** After `has`, `get`, `delete`, `includes` or `indexOf` with an object as the key. */
export function checkLookUp(site: Site, collection: unknown, key: unknown, result: unknown): void {
  if (!isCollection(collection) || sitesWithHits.has(site)) return;
  const isMissing =
    result === false || result === undefined || (result === -1 && site.name !== "get");
  if (!isMissing) {
    sitesWithHits.add(site);
    if (site.isDone) withdraw(site);
  } else if (!site.isDone && (site.isFresh || (isTuple(key) && holdsTwinOf(collection, key)))) {
    report(
      site,
      `${site.name}(${show(key)}) goes by identity, so it never finds an equal one. ${KEY_REMEDY}`,
    );
  }
}

function reportTwins(site: Site, key: unknown): void {
  report(site, `Keys go by identity, so ${show(key)} is now there twice. ${KEY_REMEDY}`);
}

/** After `add` or `set` with an array that is written in place. */
export function checkInsert(site: Site, collection: unknown, key: unknown): void {
  if (site.isDone || !(collection instanceof Set || collection instanceof Map)) return;
  if (isTuple(key) && holdsTwinOf(collection, key)) reportTwins(site, key);
}

/** After `new Set(items)`. */
export function checkMembers(site: Site, set: unknown): void {
  if (site.isDone || !(set instanceof Set)) return;
  const texts = new Set<string>();
  for (const key of set) {
    useNumber(key);
    if (!isTuple(key)) return;
    const text = key.map(String).join();
    if (texts.has(text)) return reportTwins(site, key);
    texts.add(text);
  }
}
