import { toExactBigInt } from "../int64/rough";
import { toBigInt } from "./gcd";
import { bigFloorDiv } from "./quotients";

/**
 * The sum counts the integer points under a line. Each round adds what the whole multiples of m in
 * a and b give. It then swaps the axes, which swaps a and m as in Euclid's method.
 */
function sumInBigInts(n: bigint, m: bigint, a: bigint, b: bigint): bigint {
  let sum = 0n;
  while (n > 0n) {
    const [slope, offset] = [bigFloorDiv(a, m), bigFloorDiv(b, m)];
    sum += ((n * (n - 1n)) / 2n) * slope + n * offset;
    const top = (a - slope * m) * n + (b - offset * m);
    [n, m, a, b] = [top / m, a - slope * m, m, top % m];
  }
  return sum;
}

/**
 * The same steps for arguments in [0, 2³¹). The sum is kept twice: roughly, and exactly in its low
 * 32 bits. Its terms are never negative, so below 2⁷⁵ the rough one is off by far less than 2³¹.
 */
function sumInNumbers(n: number, m: number, a: number, b: number): bigint | undefined {
  let rough = 0;
  let low = 0;
  while (n > 0) {
    const slope = (a / m) | 0;
    const offset = (b / m) | 0;
    const pairs = n & 1 ? Math.imul(n, (n - 1) >> 1) : Math.imul(n >> 1, n - 1);
    rough += n * 0.5 * (n - 1) * slope + n * offset;
    low = (low + Math.imul(pairs, slope) + Math.imul(n, offset)) | 0;
    a = (a - Math.imul(slope, m)) | 0;
    b = (b - Math.imul(offset, m)) | 0;
    // The nearest quotient leaves a remainder that 32 signed bits hold, as in modular.ts.
    const quotient = ((a * n + b) / m + 0.5) | 0;
    const remainder = (Math.imul(a, n) + b - Math.imul(quotient, m)) | 0;
    const modulus = m;
    n = (quotient + (remainder >> 31)) | 0;
    b = (remainder + ((remainder >> 31) & m)) | 0;
    m = a;
    a = modulus;
  }
  if (rough >= 2 ** 75) return undefined;
  return toExactBigInt(rough, low);
}

function isSmall(value: number | bigint): value is number {
  return typeof value === "number" && (value & 0x7fffffff) === value;
}

/** The sum of ⌊(a·i + b) / m⌋ for i in [0, n), for n ≥ 0 and m ≥ 1. It often passes 2⁵³. O(log m). */
export function floorSum(
  n: number | bigint,
  m: number | bigint,
  a: number | bigint,
  b: number | bigint,
): bigint {
  if (!(n >= 0 && m >= 1))
    throw new RangeError(`floorSum needs n ≥ 0 and m ≥ 1, not ${n} and ${m}`);
  const quick =
    isSmall(n) && isSmall(m) && isSmall(a) && isSmall(b)
      ? sumInNumbers(n | 0, m | 0, a | 0, b | 0)
      : undefined;
  return quick ?? sumInBigInts(toBigInt(n), toBigInt(m), toBigInt(a), toBigInt(b));
}
