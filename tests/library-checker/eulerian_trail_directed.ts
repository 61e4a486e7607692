// https://judge.yosupo.jp/problem/eulerian_trail_directed

import { eulerTrail, Graph, print, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) {
  const graph = new Graph(readNumber());
  for (let m = readNumber(); m > 0; m--) graph.addEdge(readNumber(), readNumber());
  const trail = eulerTrail(graph);
  print(trail ? "Yes" : "No");
  if (!trail) continue;
  print(trail.vertices);
  print(trail.edges);
}
