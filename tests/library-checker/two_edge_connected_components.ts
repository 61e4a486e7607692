// https://judge.yosupo.jp/problem/two_edge_connected_components

import { Graph, print, readNumber, twoEdgeComponents } from "judgepack/lib";

const graph = new Graph(readNumber(), "undirected");
for (let m = readNumber(); m > 0; m--) graph.addEdge(readNumber(), readNumber());
const { count, groups } = twoEdgeComponents(graph);
print(count);
for (const group of groups()) print(group.length, group);
