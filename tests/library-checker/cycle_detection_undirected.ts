// https://judge.yosupo.jp/problem/cycle_detection_undirected

import { findCycle, Graph, print, readNumber } from "judgepack/lib";

const graph = new Graph(readNumber(), "undirected");
for (let m = readNumber(); m > 0; m--) graph.addEdge(readNumber(), readNumber());
const cycle = findCycle(graph);
print(cycle?.edges.length ?? -1);
if (cycle) {
  print(cycle.vertices.slice(0, -1));
  print(cycle.edges);
}
