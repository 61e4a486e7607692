import { sortedIndices } from "../arrays/argsort";
import { checkAlone, exact } from "../checks";
import { float64s } from "../memory";
import { Dsu } from "./dsu";
import { checkUndirected, type Graph } from "./graph";

/** The lightest edges that join all that the graph joins. */
export class SpanningTree {
  /** Their numbers, the lightest first. */
  readonly edges: number[];

  constructor(
    private readonly chosen: number[],
    /** Whether they join every vertex. If not, they are a tree for each component. */
    readonly isConnected: boolean,
    private readonly graph: Graph,
  ) {
    this.edges = chosen.slice();
  }

  /** The sum of their weights, worked out when it is read. It must be below 2⁵³ in size. */
  get weight(): number {
    const remedy = "give the weights of its edges to bigSumOf";
    return this.chosen.reduce((sum, edge) => exact(sum + this.graph.weight(edge), remedy), 0);
  }
}

/** A minimum spanning tree of an undirected graph, by Kruskal's method. O((n + m) α(n)). */
export function minimumSpanningTree(graph: Graph): SpanningTree;
export function minimumSpanningTree(graph: Graph, ...extra: unknown[]): SpanningTree {
  checkAlone(extra, "minimumSpanningTree");
  checkUndirected(graph);
  const weights = float64s(graph.edgeCount);
  for (let edge = 0; edge < weights.length; edge++) weights[edge] = graph.weight(edge);
  const order = sortedIndices(weights);
  const dsu = new Dsu(graph.size);
  const edges: number[] = [];
  for (let i = 0; i < order.length; i++)
    if (dsu.union(graph.from(order[i]), graph.to(order[i]))) edges.push(order[i]);
  return new SpanningTree(edges, dsu.count <= 1, graph);
}
