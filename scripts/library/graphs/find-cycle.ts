import { checkAlone } from "../checks";
import { int32s } from "../memory";
import type { Trail } from "./euler-trail";
import { type Graph, sortedEdges } from "./graph";

const enum State {
  New,
  OnPath,
  Done,
}

/**
 * A cycle, or undefined if there is none. Its last vertex is its first, and no other vertex or edge
 * comes twice. A loop is a cycle, and so is an undirected edge that was added twice. O(n + m).
 */
export function findCycle(graph: Graph): Trail | undefined;
export function findCycle(graph: Graph, ...extra: unknown[]): Trail | undefined {
  checkAlone(extra, "findCycle");
  const { size } = graph;
  const { start, to, edge } = sortedEdges(graph);
  const states = int32s(size);
  // A depth-first search. For each depth: the vertex, and where its edge last tried is in `to`.
  const path = int32s(size);
  const tried = int32s(size);
  for (let root = 0; root < size; root++) {
    if (states[root] !== State.New) continue;
    states[(path[0] = root)] = State.OnPath;
    tried[0] = start[root] - 1;
    for (let depth = 0; depth >= 0;) {
      const at = ++tried[depth];
      if (at === start[path[depth] + 1]) {
        states[path[depth--]] = State.Done;
        continue;
      }
      const next = to[at];
      if (states[next] === State.New) {
        states[(path[++depth] = next)] = State.OnPath;
        tried[depth] = start[next] - 1;
      } else if (states[next] === State.OnPath) {
        // Going back along the undirected edge that led here makes no cycle.
        if (depth > 0 && edge[at] === edge[tried[depth - 1]]) continue;
        const cycle: Trail = { vertices: [next], edges: [] };
        for (let i = path.lastIndexOf(next, depth); i <= depth; i++) {
          cycle.vertices.push(to[tried[i]]);
          cycle.edges.push(edge[tried[i]]);
        }
        return cycle;
      }
    }
  }
  return undefined;
}
