// https://judge.yosupo.jp/problem/vertex_add_path_sum

import { FenwickTree, Graph, print, readInt32Array, readNumber, RootedTree } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const values = readInt32Array(n);
const graph = new Graph(n, "undirected");
for (let i = 1; i < n; i++) graph.addEdge(readNumber(), readNumber());
const tree = new RootedTree(graph);
const sums = new FenwickTree(tree.order.map((vertex) => values[vertex]));
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) sums.add(tree.position[readNumber()], readNumber());
  else {
    let sum = 0;
    tree.forEachRange(readNumber(), readNumber(), (from, to) => (sum += sums.sum(from, to)));
    print(sum);
  }
}
