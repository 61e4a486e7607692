import { checkArguments } from "../checks";
import { IntMap } from "../hashing/tables";
import { gcd } from "./gcd";
import { checkModulus, reduce, times } from "./residues";

/** No prime divides a modulus more often than this. */
const MOST_REPEATS = 30;

/** The least k ≥ 0 with start·baseᵏ = target modulo m, for a base coprime to m. */
function babyAndGiantSteps(
  start: number,
  base: number,
  target: number,
  m: number,
): number | undefined {
  // If k = i·stride − j, then start·base^(i·stride) = target·baseʲ. The table holds the right sides.
  // Adding to it is slower than searching it, so the stride is less than √m.
  const stride = Math.ceil(Math.sqrt(m) / 2);
  const exponents = new IntMap<number>();
  let leap = 1 % m;
  for (let j = 1; j <= stride; j++) {
    leap = times(leap, base, m);
    exponents.set(times(target, leap, m), j);
  }
  for (let end = stride, value = start; end < m + stride; end += stride) {
    value = times(value, leap, m);
    const j = exponents.get(value);
    if (j !== undefined) return end - j;
  }
  return undefined;
}

/**
 * The least k ≥ 0 with baseᵏ = target, modulo any number from 1 to 2³¹ − 1; or undefined if there is
 * none. 0⁰ is 1. Expected O(√modulus).
 */
export function discreteLog(
  base: number | bigint,
  target: number | bigint,
  modulus: number,
): number | undefined {
  checkArguments(arguments.length, 3, "discreteLog");
  checkModulus(modulus);
  const factor = reduce(base, modulus);
  const wanted = reduce(target, modulus);
  let power = 1 % modulus;
  for (let k = 0; k < MOST_REPEATS; k++, power = times(power, factor, modulus))
    if (power === wanted) return k;
  // Every later power is a multiple of `shared`, and the rest of the modulus is coprime to the base.
  const shared = gcd(power, modulus);
  if (wanted % shared !== 0) return undefined;
  const rest = (modulus / shared) | 0;
  const more = babyAndGiantSteps(power, factor % rest, wanted, rest);
  return more === undefined ? undefined : MOST_REPEATS + more;
}
