import { checkAlone } from "../checks";
import { powMod } from "../int64/products";
import { factorize } from "./factorize";
import { toBigInt } from "./gcd";
import { bigJacobi } from "./jacobi";
import { isPrime } from "./primes";

/**
 * The least positive integer whose powers give every remainder but 0, modulo a prime below 2⁶⁴. Expected
 * O(prime^¼).
 */
export function primitiveRoot(prime: number): number;
export function primitiveRoot(prime: bigint): bigint;
// As a callback, a function is typed by its last form, so that one must suit both kinds.
export function primitiveRoot<T extends number | bigint>(
  prime: T,
): T extends number ? number : bigint;
export function primitiveRoot(prime: number | bigint, ...extra: unknown[]): number | bigint {
  checkAlone(extra, "primitiveRoot");
  const p = toBigInt(prime);
  if (!isPrime(p)) throw new RangeError(`the modulus must be a prime, not ${p}`);
  // Powers that repeat too soon have a period that divides one of these.
  const periods = Array.from(new Set(factorize(p - 1n)), (factor) => (p - 1n) / factor);
  // No square is a root, and the symbol tells a square much sooner than a power does.
  const fails = (root: number): boolean =>
    bigJacobi(root, p) > 0 || periods.some((period) => powMod(BigInt(root), period, p) === 1n);
  let root = 1;
  while (p > 2n && fails(root)) root++;
  return typeof prime === "bigint" ? BigInt(root) : root;
}
