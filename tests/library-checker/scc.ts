// https://judge.yosupo.jp/problem/scc

import { Graph, print, readNumber, strongComponents } from "judgepack/lib";

const graph = new Graph(readNumber());
for (let edges = readNumber(); edges > 0; edges--) graph.addEdge(readNumber(), readNumber());
const { count, group } = strongComponents(graph);
print(count);
for (let i = 0; i < count; i++) {
  const vertices = group(i);
  print(vertices.length, vertices);
}
