// Müller's method. Let r be a square root of a, and write t·r as z + 1/z. For about half of all t, z to
// the power (p ± 1) / 2 is 1 or −1, where the sign makes that exponent odd. Raising z to the even one of
// the two exponents then gives ±z or ±1/z. So t·r is, up to its sign, a term of the Lucas sequence
// Vₖ = z²ᵏ + 1/z²ᵏ, and that sequence starts with 2 and a·t² − 2, which are known without r.

import { checkArguments } from "../checks";
import { jacobi } from "./jacobi";
import { checkPrime } from "./prime-modulus";
import { lifted, reduce, times } from "./residues";

/** Vₖ from V₁, by V₂ₖ = Vₖ² − 2 and V₂ₖ₊₁ = Vₖ·Vₖ₊₁ − V₁. */
function lucasTerm(first: number, k: number, p: number): number {
  let term = 2;
  let next = first;
  for (let bit = 31 - Math.clz32(k); bit >= 0; bit--) {
    const between = lifted(times(term, next, p) - first, p);
    if ((k >> bit) & 1) {
      term = between;
      next = lifted(times(next, next, p) - 2, p);
    } else {
      term = lifted(times(term, term, p) - 2, p);
      next = between;
    }
  }
  return term;
}

/**
 * The least x ≥ 0 whose square is `a` modulo a prime below 2³¹, or undefined if there is none. The other
 * root is prime − x. Expected O(log prime).
 */
export function sqrtMod(a: number | bigint, prime: number): number | undefined {
  checkArguments(arguments.length, 2, "sqrtMod");
  checkPrime(prime);
  const p = prime | 0;
  const square = reduce(a, p);
  if (square < 2) return square;
  if (jacobi(square, p) < 0) return undefined;
  // Whether a·t² − 4 is a square tells which t will do.
  const unfit = p % 4 === 1 ? 1 : -1;
  let t = 1;
  while (jacobi(lifted(times(t * t, square, p) - 4, p), p) === unfit) t++;
  let multiple = lucasTerm(lifted(times(t * t, square, p) - 2, p), (p + 1) >>> 2, p);
  // t is small, so adding the prime until t divides the sum is quicker than finding an inverse.
  while (multiple % t !== 0) multiple += p;
  return Math.min(multiple / t, p - multiple / t) | 0;
}
