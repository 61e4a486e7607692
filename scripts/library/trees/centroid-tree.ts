import { checkArguments, checkIndex } from "../checks";
import type { Graph } from "../graphs/graph";
import { float64s, int32s } from "../memory";
import { copyAsList, type Int32List } from "../results";
import { forEachCentroid } from "./centroids";

/**
 * The tree of centroids, in which each branch's centroid is a child of its component's. The path
 * between two vertices goes through their lowest common ancestor in it.
 */
export class CentroidTree {
  private readonly parents: Int32Array;
  /** How many ancestors each vertex has, counting itself, and the most that any can have. */
  private readonly counts: Int32Array;
  private readonly levels: number;
  /** From [vertex × levels] on: the vertex's distance to each ancestor, from the root down. */
  private readonly distances: Float64Array;
  private parentCopy: Int32List | undefined = undefined;

  /** The graph must be a tree, with distances below 2⁵³ in size. O(n log n) time and memory. */
  constructor(graph: Graph) {
    checkArguments(arguments.length, 1, "CentroidTree");
    const levels = (this.levels = 32 - Math.clz32(graph.size));
    const parents = (this.parents = int32s(graph.size).fill(-1));
    const counts = (this.counts = int32s(graph.size));
    const table = (this.distances = float64s(graph.size * levels));
    forEachCentroid(graph, ({ vertices, distances }) => {
      const level = counts[vertices[0]]++;
      for (let i = 1; i < vertices.length; i++) {
        parents[vertices[i]] = vertices[0];
        counts[vertices[i]]++;
        table[vertices[i] * levels + level] = distances[i];
      }
    });
  }

  /** Your own copy of each vertex's parent, and -1 for the root. O(1), after O(n) for the first read. */
  get parent(): Int32List {
    return (this.parentCopy ??= copyAsList(this.parents));
  }

  /**
   * Gives `visit` the vertex itself and then each centroid above it, with the sum of the weights on
   * the graph's path from the vertex to that centroid. O(log n) calls.
   */
  forEachAncestor(vertex: number, visit: (centroid: number, distance: number) => void): void {
    checkArguments(arguments.length, 2, "forEachAncestor");
    const { parents, distances } = this;
    checkIndex(vertex, parents.length);
    let at = vertex * this.levels + this.counts[vertex];
    for (let centroid = vertex; centroid >= 0; centroid = parents[centroid])
      visit(centroid, distances[--at]);
  }
}
