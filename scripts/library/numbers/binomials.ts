import { checkArguments, checkIndex, checkInteger } from "../checks";
import { type Modular, modular } from "./modular";
import { isPrime } from "./primes";

/** Factorials and binomial coefficients modulo a prime. */
export class Binomials {
  private readonly arithmetic: Modular;
  private readonly factorials: Int32Array;
  private readonly inverses: Int32Array;

  /** For every n up to `limit`, and a prime below 2³¹. O(min(limit, prime)). */
  constructor(
    private readonly limit: number,
    private readonly prime: number,
  ) {
    checkArguments(arguments.length, 2, "Binomials");
    checkInteger(limit, "the limit", 0);
    const { mul, inv } = (this.arithmetic = modular(prime));
    if (!isPrime(prime)) throw new RangeError(`${prime} is not a prime`);
    const last = Math.min(limit, prime - 1);
    const factorials = (this.factorials = new Int32Array(last + 1));
    const inverses = (this.inverses = new Int32Array(last + 1));
    factorials[0] = 1;
    for (let n = 1, product = 1; n <= last; n++) factorials[n] = product = mul(product, n);
    inverses[last] = inv(factorials[last]);
    for (let n = last, product = inverses[last]; n > 0; n--)
      inverses[n - 1] = product = mul(product, n);
  }

  /** n!, for n in [0, limit]. O(1). */
  factorial(n: number): number {
    checkInteger(n, "n", 0, this.limit);
    return n < this.prime ? this.factorials[n] : 0;
  }

  /** The inverse of n!, for n in [0, limit] and below the prime. O(1). */
  inverseFactorial(n: number): number {
    checkIndex(n, this.inverses.length);
    return this.inverses[n];
  }

  /**
   * The ways to choose k of n things, for n in [0, limit]. It is 0 if k is not in [0, n].
   * O(1), or by Lucas's theorem O(log n) once n reaches the prime.
   */
  choose(n: number, k: number): number {
    checkArguments(arguments.length, 2, "choose");
    checkInteger(n, "n", 0, this.limit);
    checkInteger(k, "k");
    if (k < 0 || k > n) return 0;
    const { prime, inverses } = this;
    const { mul } = this.arithmetic;
    if (n < prime) return mul(mul(this.factorials[n], inverses[k]), inverses[n - k]);
    return mul(
      this.choose(n % prime, k % prime),
      this.choose(Math.floor(n / prime), Math.floor(k / prime)),
    );
  }

  /**
   * The ways to choose k of n things in order, for n in [0, limit]. It is 0 if k is not in [0, n].
   * O(1), or O(log n) once n reaches the prime.
   */
  permute(n: number, k: number): number {
    checkArguments(arguments.length, 2, "permute");
    const choices = this.choose(n, k);
    return choices && this.arithmetic.mul(choices, this.factorial(k));
  }
}
