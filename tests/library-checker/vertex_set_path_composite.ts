// https://judge.yosupo.jp/problem/vertex_set_path_composite

import {
  FlatSegmentTree,
  Graph,
  modular,
  print,
  readColumns,
  readNumber,
  readNumbers,
  RootedTree,
} from "judgepack/lib";

const { add, mul } = modular(998244353);
const [n, queries] = [readNumber(), readNumber()];
const [as, bs] = readColumns(n, 2);
const graph = new Graph(n, "undirected");
for (let i = 1; i < n; i++) graph.addEdge(readNumber(), readNumber());
const tree = new RootedTree(graph);
// A value is [a, down, up]: its functions make x → ax + down in order, and x → ax + up in reverse.
const values = new Int32Array(3 * n);
tree.position.forEach((at, vertex) => {
  values[3 * at] = as[vertex];
  values[3 * at + 1] = values[3 * at + 2] = bs[vertex];
});
const functions = new FlatSegmentTree(values, {
  identity: [1, 0, 0],
  combine(data, to, left, right) {
    data[to] = mul(data[left], data[right]);
    data[to + 1] = add(mul(data[left + 1], data[right]), data[right + 1]);
    data[to + 2] = add(mul(data[right + 2], data[left]), data[left + 2]);
  },
});
for (let i = 0; i < queries; i++) {
  const [kind, u, v, last] = readNumbers(4);
  if (kind === 0) functions.set(tree.position[u], [v, last, last]);
  else {
    let x = last;
    tree.forEachRange(u, v, (from, to, isUp) => {
      const value = functions.query(from, to);
      x = add(mul(value[0], x), value[isUp ? 2 : 1]);
    });
    print(x);
  }
}
