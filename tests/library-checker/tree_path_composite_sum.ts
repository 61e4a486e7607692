// https://judge.yosupo.jp/problem/tree_path_composite_sum

import {
  Graph,
  modular,
  print,
  readColumns,
  readInt32Array,
  readNumber,
  reroot,
} from "judgepack/lib";

const { add, mul } = modular(998244353);
const n = readNumber();
const values = readInt32Array(n);
const [us, vs, bs, cs] = readColumns(n - 1, 4);
const graph = new Graph(n, "undirected");
for (let edge = 0; edge < n - 1; edge++) graph.addEdge(us[edge], vs[edge]);
const trees = reroot(graph, {
  identity: { sum: 0, count: 0 },
  combine: (a, b) => ({ sum: add(a.sum, b.sum), count: a.count + b.count }),
  addEdge: ({ sum, count }, edge) => ({
    sum: add(mul(sum, bs[edge]), mul(count, cs[edge])),
    count,
  }),
  addVertex: ({ sum, count }, vertex) => ({ sum: add(sum, values[vertex]), count: count + 1 }),
});
print(trees.map(({ sum }) => sum));
