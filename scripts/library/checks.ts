// JavaScript reports neither a bad index into a typed array nor a number that has been rounded, so
// the library checks for both. The messages are built in functions of their own, which keeps the
// most frequent checks small enough for the engine to inline.

function badIndex(index: number, length: number): never {
  throw new RangeError(`index ${index} is outside [0, ${length})`);
}

function badRange(from: number, to: number, length: number): never {
  throw new RangeError(`the range [${from}, ${to}) is not within [0, ${length})`);
}

/** A value as code would write it, so that 5n and "5" do not pass for 5. */
export function show(value: unknown): string {
  if (typeof value === "bigint") return `the BigInt ${value}n`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

function notANumber(value: unknown, remedy?: string): never {
  const advice = typeof value === "bigint" && remedy ? `: ${remedy}` : "";
  throw new RangeError(`${show(value)} is not a number${advice}`);
}

function inexact(value: number, remedy: string): never {
  if (typeof value !== "number" || value !== value) notANumber(value, remedy);
  if (Math.abs(value) === Infinity) throw new RangeError(`${value} is not finite: leave it out`);
  throw new RangeError(`${value} is past 2^53, where numbers are not exact: ${remedy}`);
}

function badInteger(value: number, name: string, min: number, max: number, remedy?: string): never {
  const isTooLarge = value > max || (value < min && min < 0);
  const advice = isTooLarge && remedy ? `: ${remedy}` : "";
  throw new RangeError(
    `${name} must be an integer from ${min} to ${max}, not ${show(value)}${advice}`,
  );
}

export function checkIndex(index: number, length: number): void {
  if (index >>> 0 !== index || index >= length) badIndex(index, length);
}

export function checkRange(from: number, to: number, length: number): void {
  if (from >>> 0 !== from || to >>> 0 !== to || from > to || to > length)
    badRange(from, to, length);
}

/** Returns the value, unless it is too large to be exact. The remedy names what would work. */
export function exact(value: number, remedy: string): number {
  return typeof value === "number" && Math.abs(value) <= 9007199254740991
    ? value
    : inexact(value, remedy);
}

/** Returns the value, unless it is NaN or no number at all. */
export function checkNumber(value: number): number {
  return typeof value === "number" && value === value
    ? value
    : notANumber(value, "use sort(ascending), or the ranks from compress");
}

/** The remedy is given for a value that is too large. */
export function checkInteger(
  value: number,
  name: string,
  min = -9007199254740991,
  max = 9007199254740991,
  remedy?: string,
): void {
  if (!Number.isInteger(value) || value < min || value > max)
    badInteger(value, name, min, max, remedy);
}

/** An integer that a number holds exactly. */
export function checkSafe(value: number, name: string, remedy: string): void {
  if (!Number.isSafeInteger(value))
    badInteger(value, name, -9007199254740991, 9007199254740991, remedy);
}

export function checkChoice(choice: string, first: string, second: string): void {
  if (choice !== first && choice !== second)
    throw new TypeError(`expected "${first}" or "${second}", not ${JSON.stringify(choice)}`);
}

/** A Set or an iterator has no length, and would pass for an empty array. */
export function checkArray(values: ArrayLike<unknown>): void {
  if (typeof values?.length !== "number")
    throw new TypeError("expected an array: spread a Set or an iterator, as in [...values]");
}

/** Outside strict mode, a write to a string does nothing. */
export function checkChangeable(items: ArrayLike<unknown>): void {
  checkArray(items);
  if (typeof items === "string")
    throw new TypeError("a string cannot be changed: pass its letters, as in [...text]");
}

export function checkSameLength(a: ArrayLike<unknown>, b: ArrayLike<unknown>): void {
  checkArray(a);
  if (a.length !== b.length)
    throw new RangeError(`the arrays differ in length: ${a.length} and ${b.length}`);
}

export function checkSize(size: number): void {
  checkInteger(
    size,
    "a size",
    0,
    0x7fffffff,
    "keep only the indices in use, by compress or an IntMap",
  );
}

export function checkNotEmpty(size: number, what: string): void {
  if (size === 0) throw new RangeError(`the ${what} is empty`);
}

function tooMany(name: string, most: number, remedy?: string): never {
  const count = most === 0 ? "no arguments" : `at most ${most} argument${most > 1 ? "s" : ""}`;
  throw new TypeError(`${name} takes ${count}${remedy ? `: ${remedy}` : ""}`);
}

/** JavaScript drops an extra argument without a word. `count` is the caller's `arguments.length`. */
export function checkArguments(count: number, most: number, name: string, remedy?: string): void {
  if (count > most) tooMany(name, most, remedy);
}

/** Whether these further arguments are the index and the array that `map` and `reduce` pass. */
export function isFromLoop(extra: unknown[]): boolean {
  return extra.length === 2 && typeof extra[0] === "number" && typeof extra[1] === "object";
}

/** For a function of one argument, which may be passed to `map`. */
export function checkAlone(extra: unknown[], name: string, remedy?: string): void {
  if (extra.length > 0 && !isFromLoop(extra)) tooMany(name, 1, remedy);
}
