import { checkArguments, checkChoice, checkIndex, checkInteger } from "../checks";
import type { Graph } from "../graphs/graph";
import { ifOmitted } from "../given";
import { hang, notATree } from "./hang";
import { copyAsList, type Int32List } from "../results";

/** Takes the positions [from, to). If `isUp`, the path runs through them from the last to the first. */
type VisitRange = (from: number, to: number, isUp: boolean) => void;

/**
 * A tree, cut into heavy paths, for ancestors, distances and queries on paths. Each of its arrays is
 * your own copy, made at its first read. A change to one stays in it, and alters no method's answer.
 */
export class RootedTree {
  private readonly parents: Int32Array;
  private readonly parentEdges: Int32Array;
  private readonly depths: Int32Array;
  private readonly sizes: Int32Array;
  private readonly vertices: Int32Array;
  private readonly positions: Int32Array;
  /**
   * A heavy path goes down through the child with the largest subtree, and is one run of `order`.
   * For the vertex at position p, [2p] is the position of its path's top, and [2p + 1] is that of
   * the top's parent.
   */
  private readonly paths: Int32Array;
  private parentCopy: Int32List | undefined = undefined;
  private parentEdgeCopy: Int32List | undefined = undefined;
  private depthCopy: Int32List | undefined = undefined;
  private subtreeSizeCopy: Int32List | undefined = undefined;
  private orderCopy: Int32List | undefined = undefined;
  private positionCopy: Int32List | undefined = undefined;

  /** The graph must be a tree: undirected, or with its edges leading away from the root. O(n). */
  constructor(graph: Graph, root: number = ifOmitted(arguments.length, 2, 0)) {
    checkArguments(arguments.length, 2, "RootedTree");
    const { size } = graph;
    const { parent, parentEdge, upward, zeros: depth } = hang(graph, root);
    this.parents = parent;
    this.parentEdges = parentEdge;
    this.depths = depth;
    // Making a typed array costs more than the rest of a tiny tree, so three of them serve twice.
    this.vertices = upward;
    this.paths = new Int32Array(2 * size);
    const sizes = (this.sizes = new Int32Array(size));
    const position = (this.positions = new Int32Array(size));
    for (let i = 0; i < size - 1; i++) sizes[parent[upward[i]]] += ++sizes[upward[i]];
    sizes[root] = size;
    this.placeChildren(graph, root, this.paths);
    for (let i = size - 2; i >= 0; i--) {
      const vertex = upward[i];
      position[vertex] += position[parent[vertex]];
      depth[vertex] = depth[parent[vertex]] + 1;
    }
    for (let vertex = 0; vertex < size; vertex++) this.vertices[position[vertex]] = vertex;
    this.findPaths();
  }

  /** Each vertex's parent, and -1 for the root. O(1), after O(n) for the first read. */
  get parent(): Int32List {
    return (this.parentCopy ??= copyAsList(this.parents));
  }

  /** The number of the edge from each vertex to its parent, and -1 for the root. O(1), after O(n) for the first read. */
  get parentEdge(): Int32List {
    return (this.parentEdgeCopy ??= copyAsList(this.parentEdges));
  }

  /** Each vertex's count of edges from the root. O(1), after O(n) for the first read. */
  get depth(): Int32List {
    return (this.depthCopy ??= copyAsList(this.depths));
  }

  /** How many vertices each subtree has. O(1), after O(n) for the first read. */
  get subtreeSize(): Int32List {
    return (this.subtreeSizeCopy ??= copyAsList(this.sizes));
  }

  /** Every vertex, each before its children. A subtree is one run of it. O(1), after O(n) for the first read. */
  get order(): Int32List {
    return (this.orderCopy ??= copyAsList(this.vertices));
  }

  /** Each vertex's place in `order`. O(1), after O(n) for the first read. */
  get position(): Int32List {
    return (this.positionCopy ??= copyAsList(this.positions));
  }

  /** The deepest vertex that has both `a` and `b` in its subtree. O(log n). */
  lca(a: number, b: number): number {
    checkArguments(arguments.length, 2, "lca");
    return this.vertices[this.meet(a, b)];
  }

  /** How many edges lie between two vertices, whatever their weights. O(log n). */
  distance(a: number, b: number): number {
    return this.depths[a] + this.depths[b] - 2 * this.depths[this.lca(a, b)];
  }

  /** The vertex `steps` edges above this one, unless that is past the root. O(log n). */
  kthAncestor(vertex: number, steps: number): number | undefined {
    const { positions: position, paths } = this;
    checkIndex(vertex, position.length);
    checkInteger(steps, "a count of steps", 0);
    if (steps > this.depths[vertex]) return undefined;
    let at = position[vertex];
    for (; at - steps < paths[2 * at]; at = paths[2 * at + 1]) steps -= at - paths[2 * at] + 1;
    return this.vertices[at - steps];
  }

  /** The vertex `steps` edges along the path from `a` to `b`, unless that is past `b`. O(log n). */
  kthOnPath(a: number, b: number, steps: number): number | undefined {
    const { depths: depth } = this;
    checkInteger(steps, "a count of steps", 0);
    const topDepth = depth[this.lca(a, b)];
    if (steps <= depth[a] - topDepth) return this.kthAncestor(a, steps);
    const left = depth[a] + depth[b] - 2 * topDepth - steps;
    return left < 0 ? undefined : this.kthAncestor(b, left);
  }

  /**
   * Gives `visit` the path from `a` to `b`, in order, as ranges of positions. With "edges" it leaves
   * out the top vertex, so each position stands for the edge above it. O(log n) calls.
   */
  forEachRange(
    a: number,
    b: number,
    visit: VisitRange,
    items: "vertices" | "edges" = "vertices",
  ): void {
    const { positions: position, paths } = this;
    checkChoice(items, "vertices", "edges");
    const top = this.meet(a, b);
    let at = position[a];
    for (; paths[2 * at] > top; at = paths[2 * at + 1]) visit(paths[2 * at], at + 1, true);
    const from = items === "edges" ? top + 1 : top;
    if (from <= at) visit(from, at + 1, true);
    this.descend(top, position[b], visit);
  }

  /** Visits the path from just below one position down to another. Each call takes one heavy path. */
  private descend(top: number, at: number, visit: VisitRange): void {
    if (at === top) return;
    const start = this.paths[2 * at];
    if (start > top) this.descend(top, this.paths[2 * at + 1], visit);
    visit(Math.max(start, top + 1), at + 1, false);
  }

  /** The position of the lowest common ancestor. */
  private meet(a: number, b: number): number {
    const { positions: position, paths } = this;
    checkIndex(a, position.length);
    checkIndex(b, position.length);
    let x = position[a];
    let y = position[b];
    // The path whose top comes later cannot hold an ancestor of the other vertex.
    while (paths[2 * x] !== paths[2 * y]) {
      if (x > y) x = paths[2 * x + 1];
      else y = paths[2 * y + 1];
    }
    return Math.min(x, y);
  }

  /**
   * Gives each child its position, counted from its parent's. The heavy child comes first, and the
   * others fill the subtree's run from its end. For each vertex, `notes` holds its heavy child plus 1,
   * and then how many places its other children have taken.
   */
  private placeChildren(graph: Graph, root: number, notes: Int32Array): void {
    const { parents: parent, parentEdges: parentEdge, positions: position, sizes } = this;
    for (let edge = 0; edge < graph.edgeCount; edge++) {
      const isDown = parentEdge[graph.to(edge)] === edge;
      if (!isDown && graph.isDirected)
        notATree(root, 'an edge leads to the root. Pass "undirected" to Graph');
      const child = isDown ? graph.to(edge) : graph.from(edge);
      const heavy = notes[2 * parent[child]] - 1;
      if (heavy < 0 || sizes[child] >= sizes[heavy]) notes[2 * parent[child]] = child + 1;
    }
    for (let edge = 0; edge < graph.edgeCount; edge++) {
      const child = parentEdge[graph.to(edge)] === edge ? graph.to(edge) : graph.from(edge);
      const above = parent[child];
      const isHeavy = notes[2 * above] === child + 1;
      position[child] = isHeavy ? 1 : sizes[above] - (notes[2 * above + 1] += sizes[child]);
    }
  }

  private findPaths(): void {
    const { parents: parent, vertices: order, positions: position, paths } = this;
    paths[0] = paths[1] = 0;
    for (let at = 1; at < order.length; at++) {
      const above = position[parent[order[at]]];
      paths[2 * at] = above === at - 1 ? paths[2 * above] : at;
      paths[2 * at + 1] = above === at - 1 ? paths[2 * above + 1] : above;
    }
  }
}
