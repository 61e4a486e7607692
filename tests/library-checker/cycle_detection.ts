// https://judge.yosupo.jp/problem/cycle_detection

import { findCycle, Graph, print, readNumber } from "judgepack/lib";

const graph = new Graph(readNumber());
for (let m = readNumber(); m > 0; m--) graph.addEdge(readNumber(), readNumber());
const edges = findCycle(graph)?.edges;
print(edges?.length ?? -1);
for (const edge of edges ?? []) print(edge);
