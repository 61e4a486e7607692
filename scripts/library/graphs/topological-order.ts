import { checkAlone } from "../checks";
import { type Graph, sortedEdges } from "./graph";
import { type Int32List, toInt32List } from "../results";

/** The vertices in an order in which every edge leads forward; undefined with a cycle. O(n + m). */
export function topologicalOrder(graph: Graph): Int32List | undefined;
export function topologicalOrder(graph: Graph, ...extra: unknown[]): Int32List | undefined {
  checkAlone(extra, "topologicalOrder");
  const { size } = graph;
  const { start, to } = sortedEdges(graph);
  const [waitingFor, order] = [new Int32Array(size), new Int32Array(size)];
  for (let at = 0; at < to.length; at++) waitingFor[to[at]]++;
  let count = 0;
  for (let vertex = 0; vertex < size; vertex++)
    if (waitingFor[vertex] === 0) order[count++] = vertex;
  for (let head = 0; head < count; head++) {
    const vertex = order[head];
    for (let at = start[vertex]; at < start[vertex + 1]; at++)
      if (--waitingFor[to[at]] === 0) order[count++] = to[at];
  }
  return count === size ? toInt32List(order) : undefined;
}
