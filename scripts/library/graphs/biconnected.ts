// What holds an undirected graph together. Loops and repeated edges are allowed.

import { checkAlone } from "../checks";
import { checkUndirected, type Graph, sortedEdges } from "./graph";
import { type Components, toComponents } from "./strong-components";

/** A depth-first search's forest. Each vertex is known by its time: its place in `order`. */
interface Search {
  order: Int32Array;
  /** By time: the time of the parent, or -1 for a root; and the edge to it. */
  parent: Int32Array;
  parentEdge: Int32Array;
  /** By time: the earliest time that the subtree reaches by one edge, other than that to its parent. */
  low: Int32Array;
}

function search(graph: Graph): Search {
  checkUndirected(graph);
  const { size } = graph;
  const { start, to, edge } = sortedEdges(graph);
  const [order, parent, parentEdge, low, next] = [0, 0, 0, 0, 0].map(() => new Int32Array(size));
  const times = new Int32Array(size).fill(-1);
  let count = 0;
  const enter = (vertex: number, above: number, through: number): number => {
    order[count] = vertex;
    parent[count] = above;
    parentEdge[count] = through;
    next[count] = start[vertex];
    return (times[vertex] = low[count] = count++);
  };
  for (let root = 0; root < size; root++) {
    if (times[root] >= 0) continue;
    for (let time = enter(root, -1, -1); time >= 0;) {
      if (next[time] === start[order[time] + 1]) {
        const above = parent[time];
        if (above >= 0) low[above] = Math.min(low[above], low[time]);
        time = above;
        continue;
      }
      const at = next[time]++;
      if (times[to[at]] < 0) time = enter(to[at], time, edge[at]);
      else if (edge[at] !== parentEdge[time]) low[time] = Math.min(low[time], times[to[at]]);
    }
  }
  return { order, parent, parentEdge, low };
}

/** The numbers of the edges whose removal parts their two ends, rising. O(n + m). */
export function bridges(graph: Graph): number[];
export function bridges(graph: Graph, ...extra: unknown[]): number[] {
  checkAlone(extra, "bridges");
  const { parent, parentEdge, low } = search(graph);
  const isBridge = new Uint8Array(graph.edgeCount);
  for (let time = 0; time < low.length; time++)
    if (parent[time] >= 0 && low[time] === time) isBridge[parentEdge[time]] = 1;
  return indicesWhere(isBridge, 1);
}

/** The groups of vertices that stay joined once every bridge is removed. O(n + m). */
export function twoEdgeComponents(graph: Graph): Components;
export function twoEdgeComponents(graph: Graph, ...extra: unknown[]): Components {
  checkAlone(extra, "twoEdgeComponents");
  const { order, parent, low } = search(graph);
  const component = new Int32Array(order.length);
  let count = 0;
  for (let time = 0; time < order.length; time++)
    component[order[time]] = low[time] === time ? count++ : component[order[parent[time]]];
  return toComponents(component, count);
}

/** The vertices whose removal parts two others, rising. O(n + m). */
export function cutVertices(graph: Graph): number[];
export function cutVertices(graph: Graph, ...extra: unknown[]): number[] {
  checkAlone(extra, "cutVertices");
  const { order, parent, low } = search(graph);
  // How many blocks each vertex is in. One holds the edge to its parent, and the others hang from it.
  const blocks = new Int32Array(order.length);
  for (let time = 0; time < order.length; time++) {
    if (parent[time] < 0) continue;
    blocks[order[time]]++;
    if (low[time] >= parent[time]) blocks[order[parent[time]]]++;
  }
  return indicesWhere(blocks, 2);
}

/**
 * The blocks: the largest groups of vertices that the removal of one vertex cannot part. A cut vertex
 * is in several, and a vertex with no neighbour is one by itself. O(n + m).
 */
export function biconnectedComponents(graph: Graph): number[][];
export function biconnectedComponents(graph: Graph, ...extra: unknown[]): number[][] {
  checkAlone(extra, "biconnectedComponents");
  const { order, parent, low } = search(graph);
  const blocks: number[][] = [];
  // By time: the block that holds the edge to the parent.
  const blockOf = new Int32Array(order.length);
  for (let time = 0; time < order.length; time++) {
    const above = parent[time];
    if (above < 0) {
      if (time + 1 === order.length || parent[time + 1] < 0) blocks.push([order[time]]);
    } else if (low[time] >= above) blockOf[time] = blocks.push([order[above], order[time]]) - 1;
    else blocks[(blockOf[time] = blockOf[above])].push(order[time]);
  }
  return blocks;
}

function indicesWhere(counts: Uint8Array | Int32Array, least: number): number[] {
  const indices: number[] = [];
  for (let i = 0; i < counts.length; i++) if (counts[i] >= least) indices.push(i);
  return indices;
}
