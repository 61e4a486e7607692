import { checkAlone, checkArguments, checkInteger } from "../checks";

function checkRadicand(n: number | bigint): void {
  if (typeof n !== "bigint") checkInteger(n, "n", 0, undefined, "pass a BigInt");
  else if (n < 0n) throw new RangeError(`n must not be negative, and ${n} is`);
}

/** The natural logarithm, even of a BigInt that is too large for a double. */
function logOf(n: number | bigint): number {
  const rough = Number(n);
  if (rough < Infinity) return Math.log(rough);
  const dropped = 4 * n.toString(16).length - 64;
  return Math.log(Number(BigInt(n) >> BigInt(dropped))) + dropped * Math.LN2;
}

/**
 * For a root below e²³, which is about 10¹⁰. Its estimate is then within 0.0001 of the truth, so only
 * one that is close to an integer has to be tested.
 */
function smallRoot(n: number | bigint, k: number, estimate: number): number {
  const nearest = Math.floor(estimate + 0.5);
  if (Math.abs(estimate - nearest) > 0.001) return Math.floor(estimate);
  return BigInt(nearest) ** BigInt(k) <= n ? nearest : nearest - 1;
}

/**
 * Newton's method, from the root's logarithm. A step never lands below the answer, and from above the
 * answer it always falls.
 */
function largeRoot(n: bigint, k: bigint, log: number): bigint {
  const step = (x: bigint): bigint => ((k - 1n) * x + n / x ** (k - 1n)) / k;
  const shift = Math.floor(log / Math.LN2) - 52;
  let root = step(BigInt(Math.floor(Math.exp(log - shift * Math.LN2))) << BigInt(shift));
  for (let next; (next = step(root)) < root;) root = next;
  return root;
}

function rootOf(n: number | bigint, k: number): number | bigint {
  const log = logOf(n) / k;
  const root = log < 23 ? smallRoot(n, k, Math.exp(log)) : largeRoot(BigInt(n), BigInt(k), log);
  return typeof n === "bigint" ? BigInt(root) : Number(root);
}

/**
 * The greatest integer whose square is at most n, which is a number in [0, 2⁵³) or any BigInt from 0
 * up. O(1) within 64 bits.
 */
export function floorSqrt(n: number): number;
export function floorSqrt(n: bigint): bigint;
// As a callback, a function is typed by its last form, so that one must suit both kinds.
export function floorSqrt<T extends number | bigint>(n: T): T extends number ? number : bigint;
export function floorSqrt(n: number | bigint, ...extra: unknown[]): number | bigint {
  checkAlone(extra, "floorSqrt");
  checkRadicand(n);
  if (typeof n === "bigint") return rootOf(n, 2);
  // Just below a large square, `Math.sqrt` rounds up to its root. Adding 0 turns -0 into 0.
  const root = Math.floor(Math.sqrt(n));
  return root * root > n ? root - 1 : root + 0;
}

/** As `floorSqrt`, for the k-th power, where k is from 1 up. O(1) within 64 bits. */
export function floorRoot(n: number, k: number | bigint): number;
export function floorRoot(n: bigint, k: number | bigint): bigint;
export function floorRoot(n: number | bigint, k: number | bigint): number | bigint {
  checkArguments(arguments.length, 2, "floorRoot");
  checkRadicand(n);
  const degree = typeof k === "bigint" ? Number(k) : k;
  checkInteger(degree, "k", 1);
  return degree === 1 && n > 0 ? n : rootOf(n, degree);
}
