import { argsort } from "../arrays/argsort";
import { exact } from "../checks";
import { float64s } from "../memory";
import { Dsu } from "../ranges/dsu";
import { checkUndirected, type Graph } from "./graph";

/** The lightest edges that join all that the graph joins. */
export interface SpanningTree {
  /** Their numbers, the lightest first. */
  readonly edges: number[];
  /** Whether they join every vertex. If not, they are a tree for each component. */
  readonly isConnected: boolean;
  /** The sum of their weights. Reading it is an error if it is past 2⁵³. */
  readonly weight: number;
}

/** A minimum spanning tree of an undirected graph, by Kruskal's method. O((n + m) α(n)). */
export function minimumSpanningTree(graph: Graph): SpanningTree {
  checkUndirected(graph);
  const weights = float64s(graph.edgeCount);
  for (let edge = 0; edge < weights.length; edge++) weights[edge] = graph.weight(edge);
  const order = argsort(weights);
  const dsu = new Dsu(graph.size);
  const edges: number[] = [];
  for (let i = 0; i < order.length; i++)
    if (dsu.union(graph.from(order[i]), graph.to(order[i]))) edges.push(order[i]);
  return {
    edges,
    isConnected: dsu.count <= 1,
    get weight() {
      const remedy = "give the weights of its edges to bigSumOf";
      return edges.reduce((sum, edge) => exact(sum + weights[edge], remedy), 0);
    },
  };
}
