/**
 * Jacobi's symbol (a / n), for an odd n and both in [0, 2³¹). For a prime n it is 0 if n divides a, and
 * otherwise 1 if a is a square modulo n and −1 if it is not.
 */
export function jacobi(a: number, n: number): number {
  // Bit 1 of this says whether the sign has changed.
  let flips = 0;
  while (a !== 0) {
    // Each factor of 2 changes the sign if n is 3 or 5 modulo 8.
    const twos = 31 - Math.clz32(a & -a);
    const odd = a >> twos;
    flips ^= (twos << 1) & (n ^ (n >> 1));
    // Swapping the two changes the sign if both are 3 modulo 4.
    flips ^= odd & n;
    a = (n % odd) | 0;
    n = odd;
  }
  return n === 1 ? 1 - (flips & 2) : 0;
}

/** The same for a small positive a, and an odd n of any size. The symbol depends only on n modulo 4a. */
export function bigJacobi(a: number, n: bigint): number {
  return jacobi(a, Number(n % BigInt(4 * a)));
}
