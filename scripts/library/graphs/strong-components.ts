import { checkAlone, checkIndex } from "../checks";
import { int32s } from "../memory";
import { type Graph, sortedEdges } from "./graph";
import { copyAsList, type Int32List } from "../results";

/** The vertices, parted into groups. */
export interface Components {
  readonly count: number;
  /** Each vertex's group, in [0, count). */
  readonly component: Int32List;
  /** The vertices of one group, rising. O(its size), after O(n) for the first call. */
  readonly group: (index: number) => number[];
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

export function toComponents(component: Int32Array, count: number): Components {
  let starts: Int32Array;
  let order: Int32Array | undefined;
  function group(index: number): number[] {
    checkIndex(index, count);
    order ??= sortByGroup(component, (starts = int32s(count + 1)));
    const start = starts[index];
    // Often most groups are one vertex, and a literal is the quickest array to make.
    const vertices = [order[start]];
    for (let at = start + 1; at < starts[index + 1]; at++) vertices.push(order[at]);
    // Pushing leaves room for more, which a copy does not keep.
    return vertices.length === 1 ? vertices : vertices.slice();
  }
  function groups(): number[][] {
    const all = new Array<number[]>(count);
    for (let index = 0; index < count; index++) all[index] = group(index);
    return all;
  }
  return { count, component: copyAsList(component), group, groups };
}

/**
 * The largest groups of vertices that can all reach each other, by Tarjan's method. No edge leads to
 * a lower group. O(n + m).
 */
export function strongComponents(graph: Graph): Components;
export function strongComponents(graph: Graph, ...extra: unknown[]): Components {
  checkAlone(extra, "strongComponents");
  const [component, count] = findStrongComponents(graph);
  return toComponents(component, count);
}

/** Each vertex's group, and how many groups there are. */
export function findStrongComponents(graph: Graph): [Int32Array, number] {
  const { size } = graph;
  const { start, to } = sortedEdges(graph);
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
  return [low, count];
}
