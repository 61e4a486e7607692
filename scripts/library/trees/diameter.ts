import { checkAlone, exact } from "../checks";
import { type Graph } from "../graphs/graph";
import { float64s, int32s } from "../memory";
import { hang } from "./hang";

/** A longest path. */
export interface Diameter {
  /** The sum of its edges' weights. */
  readonly length: number;
  /** Its vertices, with both ends. */
  readonly path: number[];
}

/** A longest path of a tree. Weights may be negative, and lengths must be below 2⁵³. O(n). */
export function diameter(graph: Graph): Diameter;
export function diameter(graph: Graph, ...extra: unknown[]): Diameter {
  checkAlone(extra, "diameter");
  const remedy = "run bigDijkstra from any vertex, and again from the furthest";
  const { parent, parentEdge, upward } = hang(graph, 0);
  // The longest path down from each vertex so far, and where it ends.
  const reach = float64s(graph.size);
  const ends = int32s(graph.size);
  for (let vertex = 0; vertex < ends.length; vertex++) ends[vertex] = vertex;
  let [length, first, top, last] = [0, 0, 0, 0];
  for (let i = 0; i < upward.length - 1; i++) {
    const vertex = upward[i];
    const above = parent[vertex];
    const through = reach[vertex] + graph.weight(parentEdge[vertex]);
    if (reach[above] + through > length) {
      length = exact(reach[above] + through, remedy);
      first = ends[above];
      top = above;
      last = ends[vertex];
    }
    if (through <= reach[above]) continue;
    reach[above] = through;
    ends[above] = ends[vertex];
  }
  const climb = (vertex: number): number[] => {
    const vertices: number[] = [];
    for (; vertex !== top; vertex = parent[vertex]) vertices.push(vertex);
    return vertices;
  };
  return { length, path: climb(first).concat(top, climb(last).reverse()) };
}
