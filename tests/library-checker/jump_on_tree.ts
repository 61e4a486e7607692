// https://judge.yosupo.jp/problem/jump_on_tree

import { Graph, print, readNumber, RootedTree } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const graph = new Graph(n, "undirected");
for (let i = 1; i < n; i++) graph.addEdge(readNumber(), readNumber());
const tree = new RootedTree(graph);
for (let i = 0; i < queries; i++)
  print(tree.kthOnPath(readNumber(), readNumber(), readNumber()) ?? -1);
