// https://judge.yosupo.jp/problem/rectangle_sum

import {
  argsort,
  lowerBound,
  print,
  readColumns,
  readNumber,
  readNumbers,
  WaveletMatrix,
} from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const columns = readColumns(n, 3);
const order = argsort(columns[0]);
const [xs, ys, weights] = columns.map((column) => order.map((point) => column[point]));
const matrix = new WaveletMatrix(ys, weights);
for (let i = 0; i < queries; i++) {
  const [left, down, right, up] = readNumbers(4);
  print(matrix.sum(lowerBound(xs, left), lowerBound(xs, right), down, up));
}
