// A large integer as two numbers: high × 2³² + low. Going through a typed array is much quicker than
// a BigInt's own shifts.

import { checkSafe } from "../checks";

const cell = /* @__PURE__ */ new BigInt64Array(1);
const cellWords = /* @__PURE__ */ new Int32Array(cell.buffer);

/** x ÷ 2³², rounded down. A number must be below 2⁵³ in size, and a BigInt below 2⁸⁵. O(1). */
export function highWord(x: number | bigint): number {
  if (typeof x !== "bigint") return Math.floor(safe(x) / 4294967296);
  cell[0] = x;
  if (cell[0] === x) return cellWords[1];
  const high = Number(x >> 32n);
  if (Number.isSafeInteger(high)) return high;
  throw new RangeError(`${x} is past 2^85: use a BigInt's own operators, or a SegmentTree or Map`);
}

/** The low 32 bits of x, in [0, 2³²). A number must be below 2⁵³ in size. O(1). */
export function lowWord(x: number | bigint): number {
  if (typeof x !== "bigint") return safe(x) >>> 0;
  cell[0] = x;
  return cellWords[0] >>> 0;
}

/** high × 2³² + low, for any two integers below 2⁵³ in size. O(1). */
export function fromWords(high: number, low: number): bigint {
  if ((high | 0) !== high || low >>> 0 !== low)
    return (BigInt(safe(high)) << 32n) + BigInt(safe(low));
  cellWords[0] = low;
  cellWords[1] = high;
  return cell[0];
}

function safe(x: number): number {
  checkSafe(x, "an operand", "use BigInts");
  return x;
}

/** The high word of an integer that must be in [0, 2⁶⁴). */
export function unsignedHighWord(x: number | bigint, remedy: string): number {
  if (x < 0) throw new RangeError(`${x} is negative: BigInt.asUintN(64, x) gives its 64 bits`);
  if (typeof x === "bigint" && x > 0xffffffffffffffffn)
    throw new RangeError(`${x} is past 64 bits: ${remedy}`);
  return highWord(x);
}

/** The bit worth 2^index of two words, as 0 or 1. */
export function bitOf(high: number, low: number, index: number): number {
  return ((index < 32 ? low : high) >>> index) & 1;
}

/** The index of the top set bit of two words, or -1. */
export function topBit(high: number, low: number): number {
  return high === 0 ? 31 - Math.clz32(low) : 63 - Math.clz32(high);
}
