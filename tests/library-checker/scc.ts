// https://judge.yosupo.jp/problem/scc

import { Graph, print, readNumber, strongComponents } from "judgepack/lib";

const graph = new Graph(readNumber());
for (let edges = readNumber(); edges > 0; edges--) graph.addEdge(readNumber(), readNumber());
const { count, groups } = strongComponents(graph);
print(count);
for (const group of groups()) print(group.length, group);
