import { checkArguments, checkArray, checkInteger } from "../checks";
import { gcd } from "../numbers/gcd";
import { modular } from "../numbers/modular";
import { addMultiple, reduce, residues, times } from "../numbers/residues";
import { type Int32List, toInt32List } from "../results";
import { multiply } from "./transform";

/**
 * By the binomial theorem, k! times term k of the result is the sum of f[i]·i! × cʲ/j! with i − j = k,
 * which is one product. This gives undefined if the factorials have no inverses.
 */
function shiftByFactorials(f: Int32Array, c: number, m: number): Int32Array | undefined {
  const n = f.length;
  const backwards = new Int32Array(n);
  const powers = new Int32Array(n);
  let factorial = 1 % m;
  for (let i = 0, power = factorial; i < n; i++, power = times(power, c, m)) {
    factorial = times(i || 1, factorial, m);
    backwards[n - 1 - i] = times(f[i], factorial, m);
    powers[i] = power;
  }
  if (gcd(factorial, m) !== 1) return undefined;
  const inverses = new Int32Array(n);
  for (let i = n - 1, inverse = modular(m).inv(factorial); i >= 0; i--) {
    inverses[i] = inverse;
    powers[i] = times(powers[i], inverse, m);
    inverse = times(i, inverse, m);
  }
  const sums = multiply(backwards, powers, m);
  for (let k = 0; k < n; k++) f[k] = times(sums[n - 1 - k], inverses[k], m);
  return f;
}

/** Shifts blocks of 2 terms, then of 4, and so on. A block is its lower half + (x + c)^half × its upper. */
function shiftByHalves(f: Int32Array, c: number, m: number): Int32Array {
  let power: Int32Array = Int32Array.of(c, 1);
  for (let half = 1; half < f.length; half *= 2) {
    if (half > 1) power = multiply(power, power, m);
    for (let at = 0; at + half < f.length; at += 2 * half) {
      const upper = f.subarray(at + half, at + 2 * half);
      const product = multiply(upper, power, m);
      upper.fill(0);
      addMultiple(f, at, product, 0, product.length, 1, m);
    }
  }
  return f;
}

/**
 * The coefficients of f(x + c), modulo a number from 1 to 2³¹ − 1. f has up to 2²² terms. O(n log n) if
 * the modulus has no prime factor below the count of terms, and otherwise O(n log² n).
 */
export function taylorShift(f: ArrayLike<number>, c: number | bigint, modulus: number): Int32List {
  checkArguments(arguments.length, 3, "taylorShift");
  checkArray(f);
  checkInteger(f.length, "a count of terms", 0, 2 ** 22);
  const terms = residues(f, modulus);
  const shift = reduce(c, modulus);
  return toInt32List(
    shiftByFactorials(terms, shift, modulus) ?? shiftByHalves(terms, shift, modulus),
  );
}
