// https://judge.yosupo.jp/problem/shortest_path

import { dijkstra, Graph, print, readInt32Array, readNumber } from "judgepack/lib";

const [n, m, source, target] = readInt32Array(4);
const graph = new Graph(n);
for (let i = 0; i < m; i++) graph.addEdge(readNumber(), readNumber(), readNumber());
const { distance, pathTo } = dijkstra(graph, source);
const path = pathTo(target);
if (path === undefined) {
  print(-1);
} else {
  print(distance[target], path.length - 1);
  for (let i = 1; i < path.length; i++) print(path[i - 1], path[i]);
}
