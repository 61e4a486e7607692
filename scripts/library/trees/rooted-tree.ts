import { checkIndex, checkInteger } from "../checks";
import type { Graph } from "../graphs/graph";
import { bfs } from "../graphs/shortest-paths";

/** A tree, cut into heavy paths, for lowest common ancestors and distances. */
export class RootedTree {
  /** Each vertex's parent, and -1 for the root. */
  readonly parent: Int32Array;
  /** Each vertex's count of edges from the root. */
  readonly depth: Int32Array;
  /** How many vertices each subtree has. */
  readonly subtreeSize: Int32Array;
  /** Every vertex, each before its children. A subtree is one run of it. */
  readonly order: Int32Array;
  /** Each vertex's place in `order`. */
  readonly position: Int32Array;
  /**
   * A heavy path goes down through the child with the largest subtree, and is one run of `order`.
   * For the vertex at position p, [2p] is the position of its path's top, and [2p + 1] is that of
   * the top's parent.
   */
  private readonly paths: Int32Array;

  /** The graph must be a tree: undirected, or with its edges leading away from the root. O(n). */
  constructor(graph: Graph, root = 0) {
    const { size } = graph;
    const { parent, order: byDepth, distance } = bfs(graph, root);
    if (byDepth.length !== size || graph.edgeCount !== size - 1)
      throw new RangeError(`the graph is not a tree that ${root} reaches whole`);
    this.parent = parent;
    this.depth = new Int32Array(distance);
    const sizes = (this.subtreeSize = new Int32Array(size).fill(1));
    const heavy = new Int32Array(size).fill(-1);
    for (let i = size - 1; i > 0; i--) {
      const vertex = byDepth[i];
      const above = parent[vertex];
      sizes[above] += sizes[vertex];
      if (heavy[above] < 0 || sizes[vertex] > sizes[heavy[above]]) heavy[above] = vertex;
    }

    // A heavy child comes straight after its parent. The others fill the subtree's run from its end.
    const [order, position, free] = [0, 0, 0].map(() => new Int32Array(size));
    const paths = new Int32Array(2 * size);
    [order[0], free[root]] = [root, size];
    for (let i = 1; i < size; i++) {
      const vertex = byDepth[i];
      const above = parent[vertex];
      const isHeavy = heavy[above] === vertex;
      const at = isHeavy ? position[above] + 1 : (free[above] -= sizes[vertex]);
      order[(position[vertex] = at)] = vertex;
      free[vertex] = at + sizes[vertex];
      paths[2 * at] = isHeavy ? paths[2 * at - 2] : at;
      paths[2 * at + 1] = isHeavy ? paths[2 * at - 1] : position[above];
    }
    [this.order, this.position, this.paths] = [order, position, paths];
  }

  /** The deepest vertex that has both `a` and `b` in its subtree. O(log n). */
  lca(a: number, b: number): number {
    const { position, paths } = this;
    checkIndex(a, position.length);
    checkIndex(b, position.length);
    let x = position[a];
    let y = position[b];
    // The path whose top comes later cannot hold an ancestor of the other vertex.
    while (paths[2 * x] !== paths[2 * y]) {
      if (x > y) x = paths[2 * x + 1];
      else y = paths[2 * y + 1];
    }
    return this.order[Math.min(x, y)];
  }

  /** How many edges lie between two vertices. O(log n). */
  distance(a: number, b: number): number {
    return this.depth[a] + this.depth[b] - 2 * this.depth[this.lca(a, b)];
  }

  /** The vertex `steps` edges above this one, or -1 if that is past the root. O(log n). */
  ancestor(vertex: number, steps: number): number {
    const { position, paths } = this;
    checkIndex(vertex, position.length);
    checkInteger(steps, "a count of steps", 0);
    if (steps > this.depth[vertex]) return -1;
    let at = position[vertex];
    for (; at - steps < paths[2 * at]; at = paths[2 * at + 1]) steps -= at - paths[2 * at] + 1;
    return this.order[at - steps];
  }
}
