// https://judge.yosupo.jp/problem/lca

import { Graph, print, readNumber, RootedTree } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const graph = new Graph(n);
for (let child = 1; child < n; child++) graph.addEdge(readNumber(), child);
const tree = new RootedTree(graph);
for (let i = 0; i < queries; i++) print(tree.lca(readNumber(), readNumber()));
