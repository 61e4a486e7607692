import { checkArguments, exact } from "../checks";
import type { Graph } from "../graphs/graph";
import { int32s } from "../memory";
import { hang } from "./hang";

/**
 * A connected part of a tree, seen from its centroid. The arrays are your own. All but `start` go by
 * a vertex's index in `vertices`, and not by the vertex.
 */
export interface CentroidComponent {
  /** The centroid, and then one branch after another. Each vertex comes after its parent. */
  readonly vertices: number[];
  /** The sum of the weights on the way to the centroid. With no weights, that is the depth. */
  readonly distances: number[];
  /** The index of the next vertex towards the centroid, and -1 for the centroid. */
  readonly parentIndex: number[];
  /** The number of the edge to that vertex, and -1 for the centroid. */
  readonly edges: number[];
  /** Each neighbour of the centroid begins a branch. Branch b is at [start[b], start[b + 1]). */
  readonly start: number[];
}

/**
 * Each component that is still to be split is a range of slots, in which a parent comes before its
 * children. So splitting one takes a few passes over its range, and needs no lists of edges.
 */
class Slots {
  /** Each slot's vertex, its parent's slot, and the edge between the two. */
  private readonly vertex: Int32Array;
  private readonly above: Int32Array;
  private readonly edge: Int32Array;
  /** In a split: the size of each slot's subtree, its new index, and that of its next child. */
  private readonly size: Int32Array;
  private readonly index: Int32Array;
  private readonly nextChild: Int32Array;

  constructor(private readonly graph: Graph) {
    const { parent, parentEdge, upward, zeros: slotOf } = hang(graph, 0);
    this.vertex = upward.reverse();
    this.above = int32s(graph.size);
    this.edge = int32s(graph.size);
    for (let slot = 1; slot < graph.size; slot++) {
      const vertex = this.vertex[slot];
      slotOf[vertex] = slot;
      this.above[slot] = slotOf[parent[vertex]];
      this.edge[slot] = parentEdge[vertex];
    }
    // Making a typed array costs more than the rest of a tiny tree, so these three serve twice.
    this.size = parent;
    this.index = parentEdge;
    this.nextChild = slotOf;
  }

  /** Hangs the component in [from, to) from its centroid, and puts its slots in the new order. */
  split(from: number, to: number): CentroidComponent {
    const { graph, vertex, above, edge } = this;
    const component = this.hangFrom(this.findCentroid(from, to), from, to);
    const { vertices, distances, parentIndex, edges, start } = component;
    distances[0] = 0;
    for (let i = 1; i < to - from; i++) {
      const distance = distances[parentIndex[i]] + graph.weight(edges[i]);
      distances[i] = exact(distance, "leave the weights out, and sum them by edges in BigInts");
      if (parentIndex[i] === 0) start.push(i);
      vertex[from + i] = vertices[i];
      above[from + i] = from + parentIndex[i];
      edge[from + i] = edges[i];
    }
    start.push(to - from);
    return component;
  }

  /** The lowest slot whose subtree holds more than half of the component. */
  private findCentroid(from: number, to: number): number {
    const { above, size, index } = this;
    for (let slot = from; slot < to; slot++) {
      size[slot] = 1;
      index[slot] = -1;
    }
    for (let slot = to - 1; slot > from; slot--) size[above[slot]] += size[slot];
    let centroid = to - 1;
    while (2 * size[centroid] <= to - from) centroid--;
    return centroid;
  }

  /** Lists the vertices so that each subtree is one run. It leaves `distances` and `start` empty. */
  private hangFrom(centroid: number, from: number, to: number): CentroidComponent {
    const { vertex, above, edge, size, index, nextChild } = this;
    const count = to - from;
    const vertices = new Array<number>(count);
    const parentIndex = new Array<number>(count);
    const edges = new Array<number>(count);
    // The path up to the old root turns over, and comes first. All that was outside a slot's subtree
    // is now its first child's, so its old children come after that.
    for (let slot = centroid, i = 0, edgeBelow = -1; ; slot = above[slot], i++) {
      index[slot] = i;
      nextChild[slot] = i + 1 + count - size[slot];
      vertices[i] = vertex[slot];
      parentIndex[i] = i - 1;
      edges[i] = edgeBelow;
      edgeBelow = edge[slot];
      if (slot === from) break;
    }
    for (let slot = from; slot < to; slot++) {
      if (index[slot] >= 0) continue;
      const i = (index[slot] = nextChild[above[slot]]);
      nextChild[above[slot]] += size[slot];
      nextChild[slot] = i + 1;
      vertices[i] = vertex[slot];
      parentIndex[i] = index[above[slot]];
      edges[i] = edge[slot];
    }
    return { vertices, distances: new Array<number>(count), parentIndex, edges, start: [] };
  }
}

/**
 * Centroid decomposition. It gives `visit` the whole tree, and later each branch in the same way, so
 * each vertex is a centroid once. Each path lies in just one component whose centroid it holds. No
 * branch has over half of its component. Distances must be below 2⁵³ in size. O(n log n).
 */
export function forEachCentroid(graph: Graph, visit: (component: CentroidComponent) => void): void {
  checkArguments(arguments.length, 2, "forEachCentroid");
  const slots = new Slots(graph);
  // Both ends of each range that is still to be split.
  const waiting = [0, graph.size];
  while (waiting.length > 0) {
    const to = waiting.pop()!;
    const from = waiting.pop()!;
    const component = slots.split(from, to);
    const { start } = component;
    for (let b = 1; b < start.length; b++) waiting.push(from + start[b - 1], from + start[b]);
    visit(component);
  }
}
