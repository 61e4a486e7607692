// https://judge.yosupo.jp/problem/bipartitematching

import { BipartiteMatching, print, readNumber } from "judgepack/lib";

const graph = new BipartiteMatching(readNumber(), readNumber());
for (let edges = readNumber(); edges > 0; edges--) graph.addEdge(readNumber(), readNumber());
const { size, rightOf } = graph.solve();
print(size);
for (let left = 0; left < rightOf.length; left++)
  if (rightOf[left] >= 0) print(left, rightOf[left]);
