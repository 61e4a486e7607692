// https://judge.yosupo.jp/problem/point_add_rectangle_sum

import { print, readNumber, readNumbers, SparseFenwickTree2d } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
// A point has three numbers, and a rectangle four.
const steps: number[][] = [];
for (let i = 0; i < n + queries; i++) steps.push(readNumbers(i < n || readNumber() === 0 ? 3 : 4));
const points = steps.filter((step) => step.length === 3);
const tree = new SparseFenwickTree2d(
  points.map((point) => point[0]),
  points.map((point) => point[1]),
);
for (const step of steps) {
  if (step.length === 3) tree.add(step[0], step[1], step[2]);
  else print(tree.sum(step[0], step[2], step[1], step[3]));
}
