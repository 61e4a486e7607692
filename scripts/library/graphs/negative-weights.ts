// Shortest paths where weights may be negative. An undirected edge leads both ways, so a negative one
// is a negative cycle.

import { checkAlone, checkArguments, exact } from "../checks";
import { float64s } from "../memory";
import { type Graph, sortedEdges } from "./graph";
import {
  beginSearch,
  endSearch,
  type PathSearch,
  SEARCH_REMEDY,
  type ShortestPaths,
} from "./shortest-paths";
import { type Float64List, toFloat64List } from "../results";

const REMEDY = "use bigDijkstra if no weight is negative, or else relax the edges in BigInts";

/** Follows the edges of each vertex that has come nearer. Returns those that the round brought nearer. */
function relax(
  graph: Graph,
  weights: Float64Array,
  waiting: number[],
  paths: PathSearch,
  isWaiting: Uint8Array,
): number[] {
  const { start, to } = sortedEdges(graph);
  const { distance, parent } = paths;
  // Going by the distances as the round found them keeps each within n edges' weight.
  const before = waiting.map((vertex) => ((isWaiting[vertex] = 0), distance[vertex]));
  const nearer: number[] = [];
  for (let i = 0; i < waiting.length; i++) {
    const vertex = waiting[i];
    for (let at = start[vertex]; at < start[vertex + 1]; at++) {
      const reached = before[i] + weights[at];
      const next = to[at];
      if (reached >= distance[next]) continue;
      distance[next] = exact(reached, REMEDY);
      parent[next] = vertex;
      if (isWaiting[next] === 0) nearer.push(next);
      isWaiting[next] = 1;
    }
  }
  return nearer;
}

/** What `bellmanFord` found. A distance is -Infinity where a negative cycle lies on the way. */
export interface SignedPaths extends Pick<ShortestPaths, "distance" | "parent" | "pathTo"> {
  /** The vertices of one negative cycle that a source reaches, in its order, if there is one. */
  readonly negativeCycle: number[] | undefined;
}

/** The parents of a vertex that still comes nearer after n rounds lead into a negative cycle. */
function cycleAbove(vertex: number, parent: Int32Array): number[] {
  for (let step = 0; step < parent.length; step++) vertex = parent[vertex];
  const cycle = [vertex];
  for (let at = parent[vertex]; at !== vertex; at = parent[at]) cycle.push(at);
  return cycle.reverse();
}

/**
 * Bellman and Ford's search from one vertex or several. Start from every vertex to find a negative
 * cycle anywhere. The length of any walk of n edges must be below 2⁵³ in size. O(n(n + m)).
 */
export function bellmanFord(graph: Graph, sources: number | Iterable<number>): SignedPaths {
  checkArguments(arguments.length, 2, "bellmanFord", SEARCH_REMEDY);
  const [paths, sourceCount] = beginSearch(graph, sources);
  const { distance, parent } = paths;
  const { edge } = sortedEdges(graph);
  const weights = float64s(edge.length);
  for (let at = 0; at < edge.length; at++) weights[at] = graph.weight(edge[at]);
  const isWaiting = new Uint8Array(graph.size);
  let waiting = Array.from(paths.order.subarray(0, sourceCount));
  for (let round = 0; round < graph.size && waiting.length > 0; round++)
    waiting = relax(graph, weights, waiting, paths, isWaiting);
  const negativeCycle = waiting.length > 0 ? cycleAbove(waiting[0], parent) : undefined;
  // The loop meets the vertices that it adds, so it goes on to all that those cycles reach.
  for (const vertex of waiting) {
    distance[vertex] = -Infinity;
    parent[vertex] = -1;
    graph.forEachEdge(vertex, (next) => {
      if (isWaiting[next] === 0) waiting.push(next);
      isWaiting[next] = 1;
    });
  }
  function pathTo(vertex: number): number[] | undefined {
    return distance[vertex] === -Infinity ? undefined : paths.pathTo(vertex);
  }
  const copies = endSearch(paths, 0);
  return { distance: copies.distance, parent: copies.parent, pathTo, negativeCycle };
}

/** Shortens a row by the paths that reach another vertex at this distance, and go on by its row. */
function shorten(row: Float64Array, distance: number, onward: Float64Array): void {
  for (let to = 0; to < row.length; to++) {
    const reached = distance + onward[to];
    if (reached < row[to]) row[to] = exact(reached, REMEDY);
  }
}

/**
 * At [a][b]: the distance from a to b, or Infinity. It gives undefined if there is a negative cycle.
 * The length of any path must be below 2⁵³ in size. O(n³ + m).
 */
export function floydWarshall(graph: Graph): Float64List[] | undefined;
export function floydWarshall(graph: Graph, ...extra: unknown[]): Float64List[] | undefined {
  checkAlone(extra, "floydWarshall");
  const rows = Array.from({ length: graph.size }, (_, from) => {
    const row = new Float64Array(graph.size).fill(Infinity);
    row[from] = 0;
    graph.forEachEdge(from, (to, weight) => (row[to] = Math.min(row[to], weight)));
    return row;
  });
  for (let via = 0; via < rows.length; via++) {
    // A negative cycle shows here by the turn of its last vertex, before it can spoil other rows.
    if (rows[via][via] < 0) return undefined;
    for (const row of rows) if (row[via] !== Infinity) shorten(row, row[via], rows[via]);
  }
  return rows.map(toFloat64List);
}
