import { int32s } from "../memory";
import type { Graph } from "./graph";

/** The vertices, parted into groups. */
export interface Components {
  readonly count: number;
  /** Each vertex's group, in [0, count). */
  readonly component: Int32Array;
  /** The vertices of each group, rising. O(n). */
  readonly groups: () => number[][];
}

/** A counting sort. It leaves in `starts` where each group's vertices start in the result. */
function sortByGroup(component: Int32Array, starts: Int32Array): Int32Array {
  const order = int32s(component.length);
  for (let vertex = 0; vertex < component.length; vertex++) starts[component[vertex]]++;
  for (let group = 1; group < starts.length; group++) starts[group] += starts[group - 1];
  for (let vertex = component.length - 1; vertex >= 0; vertex--)
    order[--starts[component[vertex]]] = vertex;
  return order;
}

function copyOut(order: Int32Array, start: number, size: number): number[] {
  const vertices: number[] = [];
  for (let i = 0; i < size; i++) vertices.push(order[start + i]);
  // Pushing leaves room for more, which a copy does not keep.
  return vertices.slice();
}

export function listGroups(component: Int32Array, count: number): number[][] {
  const starts = int32s(count + 1);
  const order = sortByGroup(component, starts);
  const groups = new Array<number[]>(count);
  for (let group = 0; group < count; group++) {
    const start = starts[group];
    const size = starts[group + 1] - start;
    // Most groups are often one vertex, and a literal is the quickest array to make.
    groups[group] = size === 1 ? [order[start]] : copyOut(order, start, size);
  }
  return groups;
}

/**
 * The largest groups of vertices that can all reach each other, by Tarjan's method. No edge leads to
 * a lower group. O(n + m).
 */
export function strongComponents(graph: Graph): Components {
  const { size } = graph;
  const { start, to } = graph.adjacency();
  // A stack of the vertices that have been seen and are in no group yet. Its heights start at 1.
  const open = new Int32Array(size + 1);
  // For each vertex: 0 if it is unseen; while it is on `open`, the lowest height there that it is
  // known to reach; and then `size` plus its group's number, which is above every height.
  const low = new Int32Array(size);
  // The search's own stack: a vertex's height on `open`, and its next edge.
  const [heights, edges] = [new Int32Array(size), new Int32Array(size)];
  let [top, count] = [0, 0];
  for (let root = 0; root < size; root++) {
    if (low[root] !== 0) continue;
    open[(low[root] = heights[0] = ++top)] = root;
    edges[0] = start[root];
    for (let depth = 0; depth >= 0;) {
      const height = heights[depth];
      const vertex = open[height];
      let at = edges[depth];
      // After a child returns, its edge is read again, and so its `low` is taken in here.
      for (; at < start[vertex + 1] && low[to[at]] !== 0; at++)
        low[vertex] = Math.min(low[vertex], low[to[at]]);
      if (at < start[vertex + 1]) {
        const child = to[at];
        edges[depth++] = at;
        open[(low[child] = heights[depth] = ++top)] = child;
        edges[depth] = start[child];
        continue;
      }
      depth--;
      if (low[vertex] < height) continue;
      count++;
      while (top >= height) low[open[top--]] = size + count;
    }
  }
  // Groups were closed in the reverse of topological order.
  for (let vertex = 0; vertex < size; vertex++) low[vertex] = size + count - low[vertex];
  return { count, component: low, groups: () => listGroups(low, count) };
}
