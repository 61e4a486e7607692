import { Graph } from "../../scripts/library";
import { upTo } from "./random";

/** A tree whose vertices, edges and ends come in any order. It draws from a `seeded` source. */
export function randomTree({ int, pick }, drawWeight = () => 1) {
  const shuffled = (items) =>
    items
      .map((item) => [int(0, 1e9), item])
      .sort((a, b) => a[0] - b[0])
      .map((pair) => pair[1]);
  const [n, reach] = [int(1, pick([4, 40])), pick([1, 3, 99])];
  const names = shuffled(upTo(n));
  const graph = new Graph(n, "undirected");
  for (const i of shuffled(upTo(n).slice(1)))
    graph.addEdge(...shuffled([names[i], names[int(Math.max(0, i - reach), i - 1)]]), drawWeight());
  return graph;
}
