// Uses every kernel, and two segment trees, of which the second runs from a copy.

import {
  convolution,
  determinant,
  matrixProduct,
  print,
  readNumber,
  SegmentTree,
  suffixArray,
} from "judgepack/lib";

const n = readNumber();
const ones = new Array<number>(40).fill(1);
const triangle = ones.map((_, i) => ones.map((_, j) => (i <= j ? 1 : 0)));
const square = matrixProduct(triangle, triangle, 101);
const results = [
  convolution(ones, ones)[39],
  square[0][39],
  40 * determinant(square, 101),
  1 + suffixArray(ones)[0],
  new SegmentTree(ones, { identity: 0, combine: (a, b) => a + b }).query(),
  new SegmentTree(square[0], { identity: 0, combine: Math.max }).query(),
];
print(results.every((result) => result === 40) ? n : results);
