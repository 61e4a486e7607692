import { checkArguments, checkArray, checkIndex } from "../checks";
import { int32s } from "../memory";
import { copyAsList, type Int32List } from "../results";
import { RootedTree } from "./rooted-tree";

/** Some vertices of a tree, each joined to its nearest ancestor among them. */
export interface VirtualTree {
  /** Each vertex once, in the tree's `order`. So the root is first, and parents precede children. */
  readonly vertices: Int32List;
  /** At i: the index in `vertices` of the parent of `vertices[i]`, and -1 for the root. */
  readonly parentIndex: Int32List;
}

/**
 * The tree of k vertices and the lowest common ancestors of their pairs, which are fewer than k. The
 * vertices may come in any order, and more than once. O(k log n).
 */
export function virtualTree(tree: RootedTree, vertices: ArrayLike<number>): VirtualTree {
  checkArguments(arguments.length, 2, "virtualTree");
  if (!(tree instanceof RootedTree)) throw new TypeError("virtualTree needs a RootedTree");
  checkArray(vertices);
  // These are the tree's own arrays, since a user may have changed the copies.
  const [order, position, sizes] = [tree["vertices"], tree["positions"], tree["sizes"]];
  const given = int32s(vertices.length);
  for (let i = 0; i < given.length; i++) {
    checkIndex(vertices[i], order.length);
    given[i] = position[vertices[i]];
  }
  given.sort();
  // Every common ancestor that is needed belongs to two vertices that are neighbours in this order.
  const places = int32s(Math.max(0, 2 * given.length - 1));
  places.set(given);
  for (let i = 1; i < given.length; i++)
    places[given.length + i - 1] = position[tree.lca(order[given[i - 1]], order[given[i]])];
  places.sort();
  let count = 0;
  for (let i = 0; i < places.length; i++)
    if (i === 0 || places[i] !== places[count - 1]) places[count++] = places[i];
  const [kept, parentIndex] = [copyAsList(int32s(count)), copyAsList(int32s(count))];
  for (let i = 0; i < count; i++) {
    // The parent is the vertex before, or the nearest ancestor of that one whose subtree reaches here.
    let above = i - 1;
    while (above > 0 && places[above] + sizes[kept[above]] <= places[i]) above = parentIndex[above];
    kept[i] = order[places[i]];
    parentIndex[i] = above;
  }
  return { vertices: kept, parentIndex };
}
