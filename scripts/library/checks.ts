// JavaScript reports neither a bad index into a typed array nor a number that has been rounded, so
// the library checks for both. The messages are built in functions of their own, which keeps the
// most frequent checks small enough for the engine to inline.

function badIndex(index: number, length: number): never {
  throw new RangeError(`index ${index} is outside [0, ${length})`);
}

function badRange(from: number, to: number, length: number): never {
  throw new RangeError(`the range [${from}, ${to}) is not within [0, ${length})`);
}

function inexact(value: number): never {
  // NaN fails this test, and so does the undefined that a bad index into an array gives.
  const fault =
    Math.abs(value) > 0
      ? "is past 2^53, where numbers are not exact: use BigInt"
      : "is not a number";
  throw new RangeError(`${value} ${fault}`);
}

export function checkIndex(index: number, length: number): void {
  if (index >>> 0 !== index || index >= length) badIndex(index, length);
}

export function checkRange(from: number, to: number, length: number): void {
  if (from >>> 0 !== from || to >>> 0 !== to || from > to || to > length)
    badRange(from, to, length);
}

/** Returns the value, unless it is too large to be exact. */
export function exact(value: number): number {
  return Math.abs(value) <= 9007199254740991 ? value : inexact(value);
}

export function checkInteger(
  value: number,
  name: string,
  min = -9007199254740991,
  max = 9007199254740991,
): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be an integer from ${min} to ${max}, not ${value}`);
  }
}

export function checkSize(size: number): void {
  checkInteger(size, "a size", 0, 0x7fffffff);
}

export function checkNotEmpty(size: number, what: string): void {
  if (size === 0) throw new RangeError(`the ${what} is empty`);
}
