import { isPrime } from "./primes";
import { checkModulus } from "./residues";

/** A program may solve a small system for each of 100,000 cases, all with one modulus. */
let lastPrime = 2;

export function checkPrime(modulus: number): void {
  if (modulus === lastPrime) return;
  checkModulus(modulus);
  if (!isPrime(modulus))
    throw new RangeError(`this divides, so its modulus must be a prime, and ${modulus} is not`);
  lastPrime = modulus;
}
