// https://judge.yosupo.jp/problem/tree_diameter

import { diameter, Graph, print, readNumber } from "judgepack/lib";

const graph = new Graph(readNumber(), "undirected");
for (let i = 1; i < graph.size; i++) graph.addEdge(readNumber(), readNumber(), readNumber());
const { length, path } = diameter(graph);
print(length, path.length);
print(path);
