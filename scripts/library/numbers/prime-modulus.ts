import { isPrime } from "./primes";
import { checkModulus } from "./residues";

/** A program may solve a small system for each of 100,000 cases, all with one modulus. */
let lastPrime = 2;

export function checkPrime(modulus: number): void {
  if (modulus === lastPrime) return;
  checkModulus(modulus);
  if (!isPrime(modulus)) throw new RangeError(`the modulus must be a prime, not ${modulus}`);
  lastPrime = modulus;
}
