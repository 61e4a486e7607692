import { checkIndex } from "../checks";
import type { Graph } from "../graphs/graph";

/** A tree, hung from a root. */
export interface Hung {
  /** Each vertex's parent, and the edge to it. Both are -1 for the root. */
  parent: Int32Array;
  parentEdge: Int32Array;
  /** Every vertex, each after its children. */
  upward: Int32Array;
  /** A zero for each vertex, left over from the plucking, for a caller that needs one more array. */
  zeros: Int32Array;
}

export function notATree(root: number, hint: string): never {
  throw new RangeError(`the graph is not a tree that ${root} reaches whole: ${hint}`);
}

/**
 * Plucks leaves until only the root is left. Each vertex keeps the XOR of its neighbours, which for a
 * leaf is its parent, so no lists of edges are needed. Directions are ignored.
 */
export function hang(graph: Graph, root: number): Hung {
  const { size } = graph;
  checkIndex(root, size);
  if (graph.edgeCount !== size - 1)
    notATree(
      root,
      `${size} vertices, counted from 0, need ${size - 1} edges, and it has ${graph.edgeCount}`,
    );
  const parent = new Int32Array(size);
  const parentEdge = new Int32Array(size);
  const degree = new Int32Array(size);
  const upward = new Int32Array(size);
  for (let edge = 0; edge < size - 1; edge++) {
    const a = graph.from(edge);
    const b = graph.to(edge);
    degree[a]++;
    degree[b]++;
    parent[a] ^= b;
    parent[b] ^= a;
    parentEdge[a] ^= edge;
    parentEdge[b] ^= edge;
  }
  let count = 0;
  for (let start = 0; start < size; start++) {
    for (let leaf = start; degree[leaf] === 1 && leaf !== root; leaf = parent[leaf]) {
      upward[count++] = leaf;
      degree[leaf] = 0;
      degree[parent[leaf]]--;
      parent[parent[leaf]] ^= leaf;
      parentEdge[parent[leaf]] ^= parentEdge[leaf];
    }
  }
  if (count !== size - 1) notATree(root, "it has a cycle");
  upward[count] = root;
  parent[root] = parentEdge[root] = -1;
  return { parent, parentEdge, upward, zeros: degree };
}
