// The product of two matrices of remainders, for any modulus below 2³¹. As in the plain code of
// library/matrices/product.ts, each sum is kept twice: roughly, in a double, and as its low 32 bits.
// Places and sizes are in bytes.
//
// Memory starts with a panel: four columns of the second matrix, for some of its rows. Each row of it is
// four integers, and then the same four as doubles.

const PANEL_ROW: u32 = 48;

function lowDoubles(integers: v128): v128 {
  return f64x2.convert_low_i32x4_s(integers);
}

function highDoubles(integers: v128): v128 {
  return f64x2.convert_low_i32x4_s(v128.shuffle<u64>(integers, integers, 1, 1));
}

function fillPanel(from: u32, stride: u32, end: u32): void {
  for (let at: u32 = 0; at < end; at += PANEL_ROW, from += stride) {
    const integers = v128.load(from);
    v128.store(at, integers);
    v128.store(at, lowDoubles(integers), 16);
    v128.store(at, highDoubles(integers), 32);
  }
}

/** The low 32 bits of the nearest integers to two quotients, in lanes 0 and 2. */
function nearestQuotients(rough: v128, modulus: u32): v128 {
  // A double from 2⁵² to 2⁵³ has no fraction, and its low bits are those of the integer.
  return f64x2.add(f64x2.div(rough, f64x2.splat(modulus)), f64x2.splat(4503599627370496));
}

/** Adds four sums to the entries at `to`. The nearest quotient leaves a remainder that 32 signed bits hold. */
function addSums(to: u32, low: v128, left: v128, right: v128, modulus: u32): void {
  const m = i32x4.splat(modulus);
  const old = v128.load(to);
  const quotients = v128.shuffle<u32>(
    nearestQuotients(f64x2.add(left, lowDoubles(old)), modulus),
    nearestQuotients(f64x2.add(right, highDoubles(old)), modulus),
    0,
    2,
    4,
    6,
  );
  const remainders = i32x4.sub(i32x4.add(low, old), i32x4.mul(quotients, m));
  v128.store(to, i32x4.add(remainders, v128.and(i32x4.shr_s(remainders, 31), m)));
}

/** Multiplies the rows at `a` and `b` by the panel, and adds the results at `toA` and `toB`. */
function addTwoRows(toA: u32, toB: u32, a: u32, b: u32, end: u32, modulus: u32): void {
  let lowA = i32x4.splat(0);
  let leftA = lowA;
  let rightA = lowA;
  let lowB = lowA;
  let leftB = lowA;
  let rightB = lowA;
  for (let at: u32 = 0; at < end; at += PANEL_ROW, a += 4, b += 4) {
    const integers = v128.load(at);
    const left = v128.load(at, 16);
    const right = v128.load(at, 32);
    const x = v128.load32_splat(a);
    const y = v128.load32_splat(b);
    lowA = i32x4.add(lowA, i32x4.mul(x, integers));
    leftA = f64x2.add(leftA, f64x2.mul(lowDoubles(x), left));
    rightA = f64x2.add(rightA, f64x2.mul(lowDoubles(x), right));
    lowB = i32x4.add(lowB, i32x4.mul(y, integers));
    leftB = f64x2.add(leftB, f64x2.mul(lowDoubles(y), left));
    rightB = f64x2.add(rightB, f64x2.mul(lowDoubles(y), right));
  }
  addSums(toA, lowA, leftA, rightA, modulus);
  addSums(toB, lowB, leftB, rightB, modulus);
}

/**
 * Adds to four columns at `to` the product of `terms` columns at `a` and as many rows of four at `b`. The
 * height is even. The rows of `a` lie `aStride` apart, and those of the other two `stride` apart.
 */
export function addPanel(
  to: u32,
  a: u32,
  b: u32,
  height: u32,
  terms: u32,
  aStride: u32,
  stride: u32,
  modulus: u32,
): void {
  fillPanel(b, stride, terms * PANEL_ROW);
  for (let row: u32 = 0; row < height; row += 2, to += 2 * stride, a += 2 * aStride)
    addTwoRows(to, to + stride, a, a + aStride, terms * PANEL_ROW, modulus);
}
