// Rows of remainders, for any modulus below 2³¹. It gives the same values as the plain code in
// library/matrices/rows.ts. Places and sizes are in bytes.

import { below, ratioOf, times } from "./lanes";

/** Adds a multiple of the row at `from` to the row at `to`. */
export function addMultiple(to: u32, from: u32, size: u32, by: u32, modulus: u32): void {
  const m = i32x4.splat(modulus);
  const factor = i32x4.splat(by);
  const ratio = i32x4.splat(ratioOf(by, modulus));
  const end = to + size;
  for (; to + 16 <= end; to += 16, from += 16) {
    const product = below(times(v128.load(from), factor, ratio, m), m);
    v128.store(to, below(i32x4.add(v128.load(to), product), m));
  }
  for (; to < end; to += 4, from += 4)
    store<u32>(to, u32((u64(load<u32>(from)) * by + load<u32>(to)) % modulus));
}

/** The sum of the products of two rows' entries. */
export function dot(a: u32, b: u32, size: u32, modulus: u32): u32 {
  // The sum is kept modulo 2⁶⁴, and so is the sum of the high words. Together they give that of the low words.
  let wrapped = i64x2.splat(0);
  let highs = i64x2.splat(0);
  const end = a + size;
  for (; a + 16 <= end; a += 16, b += 16) {
    const x = v128.load(a);
    const y = v128.load(b);
    const products = i64x2.add(i64x2.extmul_low_i32x4_u(x, y), i64x2.extmul_high_i32x4_u(x, y));
    wrapped = i64x2.add(wrapped, products);
    highs = i64x2.add(highs, i64x2.shr_u(products, 32));
  }
  const high = u64(i64x2.extract_lane(highs, 0) + i64x2.extract_lane(highs, 1));
  const low = u64(i64x2.extract_lane(wrapped, 0) + i64x2.extract_lane(wrapped, 1)) - (high << 32);
  let sum = (((high % modulus) << 32) + low) % modulus;
  for (; a < end; a += 4, b += 4) sum = (sum + u64(load<u32>(a)) * load<u32>(b)) % modulus;
  return u32(sum);
}
