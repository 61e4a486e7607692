export { Binomials } from "./binomials";
export { crt } from "./crt";
export { factorize } from "./factorize";
export { floorSum } from "./floor-sum";
export { extendedGcd, gcd, lcm } from "./gcd";
export { type Modular, modular } from "./modular";
export { isPrime } from "./primes";
export { Random } from "./random";
export { Sieve } from "./sieve";
