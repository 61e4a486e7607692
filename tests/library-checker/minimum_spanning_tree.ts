// https://judge.yosupo.jp/problem/minimum_spanning_tree

import { Graph, minimumSpanningTree, print, readNumber } from "judgepack/lib";

const graph = new Graph(readNumber(), "undirected");
for (let m = readNumber(); m > 0; m--) graph.addEdge(readNumber(), readNumber(), readNumber());
const { weight, edges } = minimumSpanningTree(graph);
print(weight);
print(edges);
