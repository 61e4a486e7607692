// The number-theoretic transform, four values at a time, for a prime between 2²⁹ and 2³⁰. It gives the
// same values as library/polynomials/plain-transform.ts, which explains the method. Places and sizes
// are in bytes, and a transform has at least 32 values.
//
// Memory starts with the roots of unity, and then their ratios. Values are reduced lazily: they stay
// below 4 × prime on the way forward, and below 2 × prime on the way back.

import { below, highProduct, ratioOf, times } from "./lanes";

let prime: u32 = 0;
/** 1 ÷ prime, modulo 2³². */
let primeInverse: u32 = 0;
/** Where the ratios of the roots start. */
let ratios: u32 = 0;

function product(a: u32, b: u32): u32 {
  return u32((u64(a) * u64(b)) % u64(prime));
}

/** 2³² modulo the prime. */
function wordResidue(): u32 {
  return (0 - prime) % prime;
}

/** Multiplies the values at `from` by a factor, and writes their remainders at `to`. */
function scale(to: u32, from: u32, size: u32, by: u32): void {
  const p = i32x4.splat(prime);
  const factor = i32x4.splat(by);
  const ratio = i32x4.splat(ratioOf(by, prime));
  for (let at: u32 = 0; at < size; at += 16)
    v128.store(to + at, below(times(v128.load(from + at), factor, ratio, p), p));
}

/** Makes `size` bytes of roots, from a root of unity whose order is twice their count. */
export function tabulateRoots(modulus: u32, unity: u32, size: u32): void {
  prime = primeInverse = modulus;
  // Each round of Newton's method doubles the low bits that are right, from 3.
  for (let round = 0; round < 4; round++) primeInverse *= 2 - prime * primeInverse;
  ratios = size;
  for (let known = size / 2; known >= 4; known /= 2, unity = product(unity, unity))
    store<u32>(known, unity);
  store<u32>(0, 1);
  store<u32>(12, product(load<u32>(4), load<u32>(8)));
  for (let known: u32 = 16; known < size; known *= 2) scale(known, 0, known, load<u32>(known));
  // root × 2³² = ratio × prime + remainder, so modulo 2³² the ratio is −remainder ÷ prime.
  scale(ratios, 0, size, wordResidue());
  for (let at = ratios; at < 2 * size; at += 16)
    v128.store(at, i32x4.mul(v128.load(at), i32x4.splat(0 - primeInverse)));
}

function evens(at: u32): v128 {
  return v128.shuffle<u32>(v128.load(at), v128.load(at, 16), 0, 2, 4, 6);
}

function odds(at: u32): v128 {
  return v128.shuffle<u32>(v128.load(at), v128.load(at, 16), 1, 3, 5, 7);
}

/** Writes four vectors as the columns of a 4 × 4 table. */
function storeColumns(at: u32, a: v128, b: v128, c: v128, d: v128): void {
  const abLow = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
  const abHigh = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
  const cdLow = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
  const cdHigh = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
  v128.store(at, v128.shuffle<u64>(abLow, cdLow, 0, 2));
  v128.store(at, v128.shuffle<u64>(abLow, cdLow, 1, 3), 16);
  v128.store(at, v128.shuffle<u64>(abHigh, cdHigh, 0, 2), 32);
  v128.store(at, v128.shuffle<u64>(abHigh, cdHigh, 1, 3), 48);
}

function transpose(at: u32): void {
  storeColumns(at, v128.load(at), v128.load(at, 16), v128.load(at, 32), v128.load(at, 48));
}

/** The vectors at `low` and `high` become low + root × high and low − root × high. */
function split(low: u32, high: u32, root: v128, ratio: v128, p: v128, twice: v128): void {
  const x = below(v128.load(low), twice);
  const y = times(v128.load(high), root, ratio, p);
  v128.store(low, i32x4.add(x, y));
  v128.store(high, i32x4.sub(i32x4.add(x, twice), y));
}

/** The vectors at `low` and `high` become low + high and root × (low − high). */
function merge(low: u32, high: u32, root: v128, ratio: v128, p: v128, twice: v128): void {
  const x = v128.load(low);
  const y = v128.load(high);
  v128.store(low, below(i32x4.add(x, y), twice));
  v128.store(high, times(i32x4.sub(i32x4.add(x, twice), y), root, ratio, p));
}

/** One level, for blocks of two halves. `root` is the place of the first block's root. */
function splitLevel(at: u32, size: u32, half: u32, root: u32): void {
  const p = i32x4.splat(prime);
  const twice = i32x4.add(p, p);
  for (const end = at + size; at < end; at += half, root += 4) {
    const factor = v128.load32_splat(root);
    const ratio = v128.load32_splat(ratios + root);
    for (const middle = at + half; at < middle; at += 16)
      split(at, at + half, factor, ratio, p, twice);
  }
}

function mergeLevel(at: u32, size: u32, half: u32, root: u32): void {
  const p = i32x4.splat(prime);
  const twice = i32x4.add(p, p);
  for (const end = at + size; at < end; at += half, root += 4) {
    const factor = v128.load32_splat(root);
    const ratio = v128.load32_splat(ratios + root);
    for (const middle = at + half; at < middle; at += 16)
      merge(at, at + half, factor, ratio, p, twice);
  }
}

/** The last two levels lie within a vector. Transposed, four such blocks take a lane each. */
function splitLanes(start: u32, size: u32, root: u32): void {
  const p = i32x4.splat(prime);
  const twice = i32x4.add(p, p);
  for (let at = start; at < start + size; at += 64, root += 16) {
    transpose(at);
    split(at, at + 32, v128.load(root), v128.load(ratios + root), p, twice);
    split(at + 16, at + 48, v128.load(root), v128.load(ratios + root), p, twice);
    split(at, at + 16, evens(2 * root), evens(ratios + 2 * root), p, twice);
    split(at + 32, at + 48, odds(2 * root), odds(ratios + 2 * root), p, twice);
    transpose(at);
  }
  for (let at = start; at < start + size; at += 16)
    v128.store(at, below(below(v128.load(at), twice), p));
}

function mergeLanes(at: u32, size: u32, root: u32): void {
  const p = i32x4.splat(prime);
  const twice = i32x4.add(p, p);
  for (const end = at + size; at < end; at += 64, root += 16) {
    transpose(at);
    merge(at, at + 16, evens(2 * root), evens(ratios + 2 * root), p, twice);
    merge(at + 32, at + 48, odds(2 * root), odds(ratios + 2 * root), p, twice);
    merge(at, at + 32, v128.load(root), v128.load(ratios + root), p, twice);
    merge(at + 16, at + 48, v128.load(root), v128.load(ratios + root), p, twice);
    transpose(at);
  }
}

/** A block of up to this size stays in the processor's first cache through all its levels. */
const CACHED: u32 = 8192;

/** Transforms a block of values below 2³¹. The whole array is the block whose root is at 0. */
export function forward(at: u32, size: u32, root: u32): void {
  if (size > CACHED) {
    splitLevel(at, size, size / 2, root);
    forward(at, size / 2, 2 * root);
    forward(at + size / 2, size / 2, 2 * root + 4);
    return;
  }
  for (let half = size / 2; half >= 16; half /= 2, root *= 2) splitLevel(at, size, half, root);
  splitLanes(at, size, root);
}

/** Montgomery's product: each value at `at` becomes its product with one at `other`, over 2³². */
function multiply(at: u32, other: u32, size: u32): void {
  const p = i32x4.splat(prime);
  const inverse = i32x4.splat(primeInverse);
  for (const end = at + size; at < end; at += 16, other += 16) {
    const x = v128.load(at);
    const y = v128.load(other);
    // This multiple of the prime has the same low 32 bits as x × y.
    const multiple = i32x4.mul(i32x4.mul(x, y), inverse);
    v128.store(at, i32x4.add(i32x4.sub(highProduct(x, y), highProduct(multiple, p)), p));
  }
}

function mergeProduct(at: u32, other: u32, size: u32, root: u32): void {
  if (size > CACHED) {
    mergeProduct(at, other, size / 2, 2 * root);
    mergeProduct(at + size / 2, other + size / 2, size / 2, 2 * root + 4);
    mergeLevel(at, size, size / 2, root);
    return;
  }
  multiply(at, other, size);
  mergeLanes(at, size, root * (size / 16));
  for (let half: u32 = 16; half < size; half *= 2)
    mergeLevel(at, size, half, root * (size / 2 / half));
}

/** Of two transforms side by side, the second becomes the polynomial that their product stands for. */
export function fromProduct(at: u32, size: u32): void {
  const other = at + size;
  mergeProduct(at, other, size, 0);
  // Value i is now at −i, counting in a circle. The first is copied past the end, to close the circle.
  store<u32>(other, load<u32>(at));
  for (let i: u32 = 0; i < size; i += 16) {
    const values = v128.load(other - 12 - i);
    v128.store(other + i, v128.shuffle<u32>(values, values, 3, 2, 1, 0));
  }
  // The count divides prime − 1, so this is its inverse. 2³² makes up for Montgomery's product.
  scale(other, other, size, product(prime - (prime - 1) / (size / 4), wordResidue()));
}
