import type { Graph } from "./graph";

/** The vertices, parted into groups. */
export interface Components {
  readonly count: number;
  /** Each vertex's group, in [0, count). */
  readonly component: Int32Array;
  /** The vertices of each group, rising. O(n). */
  readonly groups: () => number[][];
}

export function listGroups(component: Int32Array, count: number): number[][] {
  const left = new Int32Array(count);
  for (let vertex = 0; vertex < component.length; vertex++) left[component[vertex]]++;
  const groups: number[][] = [];
  for (let group = 0; group < count; group++) groups.push(new Array<number>(left[group]));
  for (let vertex = component.length - 1; vertex >= 0; vertex--)
    groups[component[vertex]][--left[component[vertex]]] = vertex;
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
