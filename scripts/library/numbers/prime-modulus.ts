import { checkModulus, times } from "./residues";

/** Whether a base passes Miller and Rabin's test, given its power by the odd part of n − 1. */
function passes(power: number, twos: number, n: number): boolean {
  if (power === 1) return true;
  for (; twos > 1 && power !== n - 1; twos--) power = times(power, power, n);
  return power === n - 1;
}

/**
 * `isPrime` for n in [1, 2³¹), without its BigInts. No composite below 2³² passes for all of the bases
 * 2, 7 and 61. Their powers are found in one loop, so that the processor works on all three at once.
 */
function isSmallPrime(n: number): boolean {
  if (n === 2 || n === 7 || n === 61) return true;
  if (n === 1 || n % 2 === 0) return false;
  const twos = 31 - Math.clz32((n - 1) & (1 - n));
  let x = 1,
    y = 1,
    z = 1;
  for (let bit = 31 - Math.clz32(n); bit >= twos; bit--) {
    x = times(x, x, n);
    y = times(y, y, n);
    z = times(z, z, n);
    if (((n >> bit) & 1) === 0) continue;
    x = times(2, x, n);
    y = times(7, y, n);
    z = times(61, z, n);
  }
  return passes(x, twos, n) && passes(y, twos, n) && passes(z, twos, n);
}

/** A program may solve a small system for each of 100,000 cases, all with one modulus. */
let lastPrime = 2;

export function checkPrime(modulus: number): void {
  if (modulus === lastPrime) return;
  checkModulus(modulus);
  if (!isSmallPrime(modulus | 0))
    throw new RangeError(`the modulus must be a prime, not ${modulus}`);
  lastPrime = modulus;
}
