// Arithmetic on vectors of four unsigned 32-bit lanes, for a modulus below 2³¹.

/** The high 32 bits of each lane's product. */
export function highProduct(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(
    i64x2.extmul_low_i32x4_u(a, b),
    i64x2.extmul_high_i32x4_u(a, b),
    1,
    3,
    5,
    7,
  );
}

/** factor ÷ modulus as a fraction of 32 bits, which is what `times` needs. */
export function ratioOf(factor: u32, modulus: u32): u32 {
  return u32((u64(factor) << 32) / u64(modulus));
}

/**
 * Shoup's product: any x times a factor, as a number below twice the modulus. The ratio gives a
 * quotient that is right or one too small, so the low 32 bits of each product are enough.
 */
export function times(x: v128, factor: v128, ratio: v128, modulus: v128): v128 {
  return i32x4.sub(i32x4.mul(x, factor), i32x4.mul(highProduct(x, ratio), modulus));
}

/** Takes the bound from each lane that has reached it. In any other, the difference wraps and is larger. */
export function below(x: v128, bound: v128): v128 {
  return i32x4.min_u(x, i32x4.sub(x, bound));
}
