// https://judge.yosupo.jp/problem/biconnected_components

import { biconnectedComponents, Graph, print, readNumber } from "judgepack/lib";

const graph = new Graph(readNumber(), "undirected");
for (let m = readNumber(); m > 0; m--) graph.addEdge(readNumber(), readNumber());
const blocks = biconnectedComponents(graph);
print(blocks.length);
for (const block of blocks) print(block.length, block);
