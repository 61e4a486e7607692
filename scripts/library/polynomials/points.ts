// A polynomial's values at many points, and the polynomial from its values.
//
// Both work on a tree that halves the points. Let P be the product of x − point over a node's n points.
// Written in powers of 1/x, the first n terms of f / P after its whole part are the node's "tail", and
// they fix f's values at those points. A child's tail is the middle of the product of its parent's tail
// with its sibling's P, so only the root needs a division. This is the transposed method.
//
// Within this file, polynomials run from the top term down.

import { checkArguments, checkArray, checkInteger, checkSameLength } from "../checks";
import { modular } from "../numbers/modular";
import { checkPrime } from "../numbers/prime-modulus";
import { addMultiple, asResidues, lifted, residues, times } from "../numbers/residues";
import { type Int32List, toInt32List } from "../results";
import { divide } from "./series";
import { fromProduct, multiply, sizeFor, type Spectrum, transform } from "./transform";

/** Up to this many points or terms, working on every pair is quicker. */
const FEW = 32;

interface PointTree {
  readonly points: Int32Array;
  /** P, which starts with 1. */
  readonly product: Int32Array;
  /** A leaf has none. Each comes with the transform of the other's product. */
  readonly halves?: [left: PointTree, ofRight: Spectrum, right: PointTree, ofLeft: Spectrum];
}

function buildTree(points: Int32Array, m: number): PointTree {
  const n = points.length;
  const product = new Int32Array(n + 1);
  if (n <= FEW) {
    product[0] = 1 % m;
    for (let i = 0; i < n; i++)
      for (let k = i; k >= 0; k--)
        product[k + 1] = lifted(product[k + 1] - times(product[k], points[i], m), m);
    return { points, product };
  }
  // A power of two on the left fills its transforms.
  const size = sizeFor(n);
  const left = buildTree(points.subarray(0, size / 2), m);
  const right = buildTree(points.subarray(size / 2), m);
  const ofLeft = transform(left.product, size, m);
  const ofRight = transform(right.product, size, m);
  product.set(fromProduct(ofLeft, ofRight, m).subarray(0, n + 1));
  if (n === size) {
    // The last term has wrapped round to the first, which is known to be 1.
    product[n] = lifted(product[0] - 1, m);
    product[0] = 1 % m;
  }
  return { points, product, halves: [left, ofRight, right, ofLeft] };
}

/** Horner's rule. The values start as zeros. With the points in the inner loop, no step waits for another. */
function evaluateFew(
  f: Int32Array,
  points: Int32Array,
  values: Int32Array,
  at: number,
  m: number,
): void {
  for (let k = 0; k < f.length; k++) {
    const term = f[k] - m;
    for (let i = 0; i < points.length; i++)
      values[at + i] = lifted((times(values[at + i], points[i], m) + term) | 0, m);
  }
}

function descend(
  tree: PointTree,
  tail: Int32Array,
  values: Int32Array,
  at: number,
  m: number,
): void {
  const n = tree.points.length;
  if (tree.halves === undefined) {
    const remainder = multiply(tail, tree.product, m).subarray(0, n);
    return evaluateFew(remainder, tree.points, values, at, m);
  }
  const [left, ofRight, right, ofLeft] = tree.halves;
  const cut = left.points.length;
  const spectrum = transform(tail, 2 * cut, m);
  descend(left, fromProduct(spectrum, ofRight, m).subarray(n - cut, n), values, at, m);
  descend(right, fromProduct(spectrum, ofLeft, m).subarray(cut, n), values, at + cut, m);
}

/** Writes f's values at the tree's points, from `at` on. */
function evaluate(f: Int32Array, tree: PointTree, values: Int32Array, at: number, m: number): void {
  const n = tree.points.length;
  const last = divide(f, residues(tree.product, m, f.length), m).subarray(-n);
  const tail = new Int32Array(n);
  tail.set(last, n - last.length);
  descend(tree, tail, values, at, m);
}

/**
 * At i: the value of f at points[i], modulo a number from 1 to 2³¹ − 1. f has up to 2²² terms.
 * O(n log² n), for n terms and points in all.
 */
export function polynomialValues(
  f: ArrayLike<number>,
  points: ArrayLike<number>,
  modulus: number,
): Int32List {
  checkArguments(arguments.length, 3, "polynomialValues");
  checkArray(f);
  checkInteger(f.length, "a count of terms", 0, 2 ** 22);
  const terms = residues(f, modulus).reverse();
  const xs = asResidues(points, modulus);
  const values = new Int32Array(xs.length);
  if (Math.min(terms.length, xs.length) <= 2 * FEW) evaluateFew(terms, xs, values, 0, modulus);
  else {
    // A tree with more points than f has terms would only add levels.
    const batch = sizeFor(terms.length);
    for (let at = 0; at < xs.length; at += batch)
      evaluate(terms, buildTree(xs.subarray(at, at + batch), modulus), values, at, modulus);
  }
  return toInt32List(values);
}

/** The sum of weight·P / (x − point) over the tree's points. It uses up their weights, from `at` on. */
function ascend(tree: PointTree, weights: Int32Array, at: number, m: number): Int32Array {
  const { points } = tree;
  const n = points.length;
  if (tree.halves === undefined) {
    // Term k of the tail of weight / (x − point) is weight·pointᵏ.
    const tail = new Int32Array(n);
    for (let k = 0; k < n; k++) {
      for (let i = 0; i < n; i++) {
        tail[k] = lifted((tail[k] - m + weights[at + i]) | 0, m);
        weights[at + i] = times(weights[at + i], points[i], m);
      }
    }
    return multiply(tail, tree.product, m).subarray(0, n);
  }
  const [left, ofRight, right, ofLeft] = tree.halves;
  const cut = left.points.length;
  const sum = fromProduct(transform(ascend(left, weights, at, m), 2 * cut, m), ofRight, m);
  const other = fromProduct(transform(ascend(right, weights, at + cut, m), 2 * cut, m), ofLeft, m);
  addMultiple(sum, 0, other, 0, n, 1, m);
  return sum.subarray(0, n);
}

/** Divides each value by its divisor, in place. One inverse, of the product of them all, is enough. */
function divideEach(values: Int32Array, divisors: Int32Array, prime: number): void {
  let product = 1;
  for (let i = 0; i < values.length; i++) {
    values[i] = times(values[i], product, prime);
    product = times(product, divisors[i], prime);
  }
  for (let i = values.length - 1, inverse = modular(prime).inv(product); i >= 0; i--) {
    values[i] = times(values[i], inverse, prime);
    inverse = times(inverse, divisors[i], prime);
  }
}

/**
 * The n coefficients of the polynomial whose value at each xs[i] is ys[i], modulo a prime below 2³¹. The
 * xs must differ modulo the prime, and there are up to 2²² of them. O(n log² n).
 */
export function interpolate(
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
  prime: number,
): Int32List {
  checkArguments(arguments.length, 3, "interpolate");
  checkPrime(prime);
  const weights = residues(ys, prime);
  checkSameLength(xs, ys);
  const n = xs.length;
  checkInteger(n, "a count of points", 0, 2 ** 22);
  const tree = buildTree(asResidues(xs, prime), prime);
  // Lagrange's formula divides each y by the product of its x's gaps from the others, which is P′(x).
  const derivative = new Int32Array(n);
  for (let k = 0; k < n; k++) derivative[k] = times(n - k, tree.product[k], prime);
  const gaps = new Int32Array(n);
  evaluate(derivative, tree, gaps, 0, prime);
  const repeat = gaps.indexOf(0);
  if (repeat >= 0)
    throw new RangeError(`the xs must differ modulo ${prime}, but ${xs[repeat]} is repeated`);
  divideEach(weights, gaps, prime);
  return toInt32List(ascend(tree, weights, 0, prime).reverse());
}
