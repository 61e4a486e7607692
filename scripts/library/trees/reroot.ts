import type { Graph } from "../graphs/graph";
import { checkArguments } from "../checks";
import { checkMonoid, type Monoid } from "../ranges/monoid";
import { hang } from "./hang";

/**
 * How a subtree's value comes of its children's. Each child's value goes through `addEdge`, the
 * results are combined in any order, and that goes through `addVertex`. None may change its arguments.
 */
export interface Rerooting<T> extends Monoid<T> {
  /** What a child's subtree gives its parent, over this edge. By default, its value. */
  addEdge?: (value: T, edge: number, child: number, parent: number) => T;
  /** The value of a vertex's subtree, from what its children give. By default, just that. */
  addVertex?: (children: T, vertex: number) => T;
}

function unchanged<T>(value: T): T {
  return value;
}

/** For each vertex of a tree, the value of the whole tree with that vertex as its root. O(n) calls. */
export function reroot<T>(graph: Graph, rerooting: Rerooting<T>): T[] {
  checkArguments(arguments.length, 2, "reroot");
  checkMonoid(rerooting);
  const { identity, combine, addEdge = unchanged, addVertex = unchanged } = rerooting;
  const { parent, parentEdge, upward } = hang(graph, 0);
  const filled = (): T[] => new Array<T>(graph.size).fill(identity);
  // What each vertex gives its parent, and what the siblings that went before it gave.
  const [given, siblings, gathered] = [filled(), filled(), filled()];
  for (let i = 0; i < upward.length - 1; i++) {
    const vertex = upward[i];
    const above = parent[vertex];
    given[vertex] = addEdge(addVertex(gathered[vertex], vertex), parentEdge[vertex], vertex, above);
    siblings[vertex] = gathered[above];
    gathered[above] = combine(gathered[above], given[vertex]);
  }
  // On the way down, `gathered` starts again from what each vertex gets from its parent, and meets
  // the children in the opposite order. With `siblings`, it so has every neighbour but one.
  gathered[0] = identity;
  for (let i = upward.length - 2; i >= 0; i--) {
    const vertex = upward[i];
    const above = parent[vertex];
    const rest = addVertex(combine(gathered[above], siblings[vertex]), above);
    gathered[vertex] = addEdge(rest, parentEdge[vertex], above, vertex);
    gathered[above] = combine(gathered[above], given[vertex]);
  }
  return gathered.map((value, vertex) => addVertex(value, vertex));
}
