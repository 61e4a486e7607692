import { checkArguments, checkIndex, checkSize, exact } from "../checks";
import { doubled, float64s } from "../memory";
import { ifOmitted } from "../given";
import { copyAsList, type Int32List } from "../results";

/** A graph's edges, sorted by where they start. Those of v are at [start[v], start[v + 1]). */
export interface Adjacency {
  readonly start: Int32List;
  readonly to: Int32List;
  /** Which edge each one is, counting them in the order in which they were added. */
  readonly edge: Int32List;
}

/** An `Adjacency` as the library's searches read it. No user gets its typed arrays. */
export interface SortedEdges {
  readonly start: Int32Array;
  readonly to: Int32Array;
  readonly edge: Int32Array;
  /** The user's copies, each made when it is first asked for. */
  adjacency: Adjacency | undefined;
  neighbours: Int32List | undefined;
}

/** Vertices 0 to n − 1 and their edges, in a few typed arrays. Add every edge before a search. */
export class Graph {
  /** Each edge's two ends, side by side. V8 makes a typed array of up to 64 bytes much more quickly. */
  private ends = new Int32Array(16);
  /** Each edge's weight, or undefined while every weight is 1. */
  private edgeWeights: Float64Array | undefined = undefined;
  private count = 0;
  private sorted: SortedEdges | undefined = undefined;
  /** Whether an edge leads one way only. */
  readonly isDirected: boolean;

  /** So many vertices, and no edges. O(1). */
  constructor(
    readonly size: number,
    kind: "directed" | "undirected" = "directed",
  ) {
    checkArguments(arguments.length, 2, "Graph", "add edges with addEdge");
    checkSize(size);
    if (kind !== "directed" && kind !== "undirected")
      throw new TypeError('a graph is "directed" or "undirected"');
    this.isDirected = kind === "directed";
  }

  /** How many edges were added. O(1). */
  get edgeCount(): number {
    return this.count;
  }

  /** Adds an edge between vertices in [0, size), and returns its number. Amortised O(1). */
  addEdge(from: number, to: number, weight: number = ifOmitted(arguments.length, 3, 1)): number {
    checkIndex(from, this.size);
    checkIndex(to, this.size);
    const edge = this.count;
    if (2 * edge === this.ends.length) this.grow();
    if (weight !== 1 && this.edgeWeights === undefined)
      this.edgeWeights = float64s(this.ends.length / 2).fill(1);
    if (this.edgeWeights !== undefined)
      this.edgeWeights[edge] = exact(weight, "give bigDijkstra the weights as BigInts");
    this.ends[2 * edge] = from;
    this.ends[2 * edge + 1] = to;
    this.sorted = undefined;
    return this.count++;
  }

  /** Where the edge with this number starts, as it was added. O(1). */
  from(edge: number): number {
    checkIndex(edge, this.count);
    return this.ends[2 * edge];
  }

  /** Where the edge with this number ends, as it was added. O(1). */
  to(edge: number): number {
    checkIndex(edge, this.count);
    return this.ends[2 * edge + 1];
  }

  /** The weight of the edge with this number, in [0, edgeCount). O(1). */
  weight(edge: number): number {
    checkIndex(edge, this.count);
    return this.edgeWeights === undefined ? 1 : this.edgeWeights[edge];
  }

  /**
   * Where a vertex's edges lead, in the order in which they were added. The array is your own copy,
   * and keeps what you change in it until an edge is added. O(1), after O(n + m) for all vertices.
   */
  neighbours(vertex: number): Int32List {
    checkIndex(vertex, this.size);
    const sorted = sortedEdges(this);
    const all = (sorted.neighbours ??= copyAsList(sorted.to));
    return all.subarray(sorted.start[vertex], sorted.start[vertex + 1]) as Int32List;
  }

  /** Calls `visit` for each edge from a vertex. O(its degree), after O(n + m) to sort new edges. */
  forEachEdge(vertex: number, visit: (to: number, weight: number, edge: number) => void): void {
    checkIndex(vertex, this.size);
    const { start, to, edge } = sortedEdges(this);
    for (let at = start[vertex]; at < start[vertex + 1]; at++)
      visit(to[at], this.weight(edge[at]), edge[at]);
  }

  /**
   * Your own copy of the edges, for a loop that makes no call for each edge.
   * O(n + m) after an edge is added, and otherwise O(1).
   */
  adjacency(): Adjacency {
    const sorted = sortedEdges(this);
    return (sorted.adjacency ??= {
      start: copyAsList(sorted.start),
      to: copyAsList(sorted.to),
      edge: copyAsList(sorted.edge),
    });
  }

  private grow(): void {
    this.ends = doubled(this.ends);
    if (this.edgeWeights !== undefined) this.edgeWeights = doubled(this.edgeWeights);
  }

  /** A counting sort. An undirected edge is listed from both of its ends. */
  private sortEdges(): SortedEdges {
    const { ends, size, count } = this;
    const step = this.isDirected ? 2 : 1;
    const start = new Int32Array(size + 1);
    for (let end = 0; end < 2 * count; end += step) start[ends[end]]++;
    for (let vertex = 0; vertex < size; vertex++) start[vertex + 1] += start[vertex];
    const to = new Int32Array(start[size]);
    const edge = new Int32Array(start[size]);
    for (let end = 2 * count - step; end >= 0; end -= step) {
      const at = --start[ends[end]];
      to[at] = ends[end ^ 1];
      edge[at] = end >> 1;
    }
    return { start, to, edge, adjacency: undefined, neighbours: undefined };
  }
}

/** The graph's own arrays. This is no method, so that only the library can call it. */
export function sortedEdges(graph: Graph): SortedEdges {
  return (graph["sorted"] ??= graph["sortEdges"]());
}

export function checkUndirected(graph: Graph): void {
  if (graph.isDirected) throw new TypeError('this needs new Graph(n, "undirected")');
}
