import { checkArguments, checkInteger, checkSafe } from "../checks";

/**
 * Exact arithmetic for one modulus. Each function takes any integers below 2⁵³ in size, negative
 * ones too, and returns one in [0, modulus). They can be taken apart: `const { mul } = modular(m)`.
 */
export interface Modular {
  readonly modulus: number;
  /** The remainder. O(1). */
  readonly reduce: (a: number | bigint) => number;
  /** a + b. O(1). */
  readonly add: (a: number, b: number) => number;
  /** a − b. O(1). */
  readonly sub: (a: number, b: number) => number;
  /** a × b. O(1). */
  readonly mul: (a: number, b: number) => number;
  /** a to a power, which may be negative if `a` has an inverse. O(log exponent). */
  readonly pow: (a: number, exponent: number | bigint) => number;
  /** The inverse of `a`, which must be coprime to the modulus. O(log modulus). */
  readonly inv: (a: number) => number;
  /** a × inv(b). O(log modulus). */
  readonly div: (a: number, b: number) => number;
}

function invert(value: number, modulus: number): number {
  // The extended Euclidean method. Each remainder equals its factor times the value, modulo the
  // modulus. No factor is larger than the modulus, so the products are exact.
  let [remainder, factor, next, nextFactor] = [modulus, 0, value, 1];
  while (next !== 0) {
    const quotient = Math.floor(remainder / next);
    [remainder, factor, next, nextFactor] = [
      next,
      nextFactor,
      remainder - quotient * next,
      factor - quotient * nextFactor,
    ];
  }
  if (remainder !== 1) throw new RangeError(`${value} has no inverse modulo ${modulus}`);
  return (factor < 0 ? factor + modulus : factor) | 0;
}

/** Arithmetic for a modulus from 1 to 2³¹ − 1, prime or not. O(1). */
export function modular(modulus: number): Modular {
  checkInteger(modulus, "a modulus", 1, 0x7fffffff, "use mulMod and powMod");
  const m = modulus | 0;
  const reciprocal = (1 + 2 ** -50) / m;

  const reduce = (a: number | bigint): number => {
    if (typeof a !== "bigint") checkSafe(a, "an operand", "multiply with mul, or reduce a BigInt");
    const remainder = typeof a === "bigint" ? Number(a % BigInt(m)) : a % m;
    return (remainder < 0 ? remainder + m : remainder) | 0;
  };

  // The next three call nothing when both operands are in [0, m), so they are small
  // enough to be inlined. `(r >> 31) & m` is m for a negative r, and otherwise 0.

  const add = (a: number, b: number): number => {
    const x = a | 0;
    const y = b | 0;
    if (x !== a || y !== b || x >>> 0 >= m || y >>> 0 >= m) return add(reduce(a), reduce(b)) | 0;
    const r = (x - m + y) | 0;
    return (r + ((r >> 31) & m)) | 0;
  };

  const sub = (a: number, b: number): number => {
    const x = a | 0;
    const y = b | 0;
    if (x !== a || y !== b || x >>> 0 >= m || y >>> 0 >= m) return sub(reduce(a), reduce(b)) | 0;
    const r = (x - y) | 0;
    return (r + ((r >> 31) & m)) | 0;
  };

  // The remainder is a·b − q·m, where q is a·b / m found in floating point, with its fraction dropped.
  // The reciprocal is a shade too large, so q errs only away from 0, and by less than 2¹³ / m. Unless m is
  // that small, the remainder is then between −m and m, so the low 32 bits of each product, from
  // `Math.imul`, are enough. Positive operands nearly always take the first return.
  const mul = (a: number, b: number): number => {
    const x = a | 0;
    const y = b | 0;
    if (x !== a || y !== b) return mul(reduce(a), reduce(b)) | 0;
    const r = (Math.imul(x, y) - Math.imul(y * reciprocal * x, m)) | 0;
    if (r >>> 0 < m) return r;
    const raised = (r + m) | 0;
    return raised >>> 0 < m ? raised : reduce(r) | 0;
  };

  const inv = (a: number): number => invert(reduce(a), m);

  function pow(a: number, exponent: number | bigint): number {
    checkArguments(arguments.length, 2, "pow", "use powMod for another modulus");
    if (exponent < 0) return pow(inv(a), -exponent);
    if (typeof exponent === "bigint") {
      const high = exponent >> 32n;
      return mul(
        high > 0n ? pow(pow(a, 2 ** 32), high) : 1,
        pow(a, Number(exponent & 0xffffffffn)),
      );
    }
    checkSafe(exponent, "an exponent", "pass a BigInt");
    let power = 1 % m;
    for (let square = reduce(a); exponent > 0; exponent = Math.floor(exponent / 2)) {
      if (exponent & 1) power = mul(power, square);
      square = mul(square, square);
    }
    return power;
  }

  return { modulus, reduce, add, sub, mul, pow, inv, div: (a, b) => mul(a, inv(b)) };
}
