import { Binomials, convolution, crt, exactConvolution, extendedGcd } from "judgepack/lib";
import { factorize, floorSum, gcd, isPrime, lcm, type Modular, modular } from "judgepack/lib";
import { print, Sieve } from "judgepack/lib";

const arithmetic: Modular = modular(1e9 + 7);
const { modulus, reduce, add, sub, mul, pow, inv, div } = arithmetic;
print(modulus, reduce(-1), reduce(10n ** 30n), add(1e9, 1e9), sub(1, 2), mul(1e9, 1e9));
print(pow(2, 100), pow(2, -1), pow(3, 10n ** 20n), inv(3), div(1, 5));

const binomials: Binomials = new Binomials(100, 998244353);
print(binomials.factorial(20), binomials.inverseFactorial(5), binomials.permute(10, 3));
print(binomials.choose(100, 50), binomials.choose(3, 4), new Binomials(100, 7).choose(50, 8));

const small: number[] = [gcd(-12, 18), lcm(4, 6)];
const large: bigint[] = [gcd(2n ** 70n, 12n), lcm(2n ** 70n, 3n)];
const bezout: [number, number, number] = extendedGcd(240, 46);
const largeBezout: [bigint, bigint, bigint] = extendedGcd(-7n, 2n ** 64n);
print(small, large, bezout, largeBezout);

const solved: [number, number] | undefined = crt([2, 3], [3, 5]);
const largeSolved: [bigint, bigint] | undefined = crt([1n, 2n], [2n ** 60n, 3n]);
print(solved ?? "none", largeSolved ?? "none", String(crt([0, 1], [2, 4])));

const total: bigint = floorSum(1e9, 7, 1e9, 3);
print(total, floorSum(10n, 3n, -4n, 1n));

const sieve: Sieve = new Sieve(30);
const primes: number[] = sieve.primes;
print(primes, String(sieve.isPrime(29)), sieve.smallestFactor(21), sieve.factorize(24));
const factors: number[] = factorize(600851475143);
const largeFactors: bigint[] = factorize(2n ** 64n - 1n);
print(factors, largeFactors, [isPrime(91), isPrime(2n ** 61n - 1n)].map(String));

const product: Int32Array = convolution([1, -1], Int32Array.of(1, 2, 1));
const exact: bigint[] = exactConvolution([2 ** 31, -1], [2 ** 31, 5]);
print(product, exact);
