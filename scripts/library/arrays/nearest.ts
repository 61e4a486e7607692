// What a monotonic stack finds: each item's nearest smaller or greater one, and the Cartesian tree.

import {
  checkArguments,
  checkArray,
  checkChoice,
  checkNotEmpty,
  checkNumber,
  show,
} from "../checks";
import { ifOmitted } from "../given";
import { type Int32List, toInt32List } from "../results";
import type { Keys } from "./argsort";

/** How the item that is looked for compares with the item that looks. */
export type Relation = "<" | "<=" | ">" | ">=";

/** `step` is 1 to look to the left, and -1 to look to the right. */
function nearest(values: Keys, relation: Relation, step: number): Int32Array {
  checkArray(values);
  const isLess = relation === "<" || relation === "<=";
  const takesTies = relation === "<=" || relation === ">=";
  if (!isLess && !takesTies && relation !== ">")
    throw new TypeError(`expected "<", "<=", ">" or ">=", not ${show(relation)}`);
  const found = new Int32Array(values.length);
  const none = step > 0 ? -1 : values.length;
  for (let i = none + step, left = values.length; left > 0; i += step, left--) {
    const value = values[i];
    if (typeof value !== "bigint") checkNumber(value);
    let at = i - step;
    // An item that fails has already passed over items that would fail too.
    for (; at !== none; at = found[at]) {
      const other = values[at];
      if (other < value ? isLess : other > value ? !isLess : takesTies) break;
    }
    found[i] = at;
  }
  return found;
}

/** At i: the last index j before i for which, say, `values[j] < values[i]`; or -1. O(n). */
export function nearestLeft(values: Keys, relation: Relation): Int32List {
  checkArguments(arguments.length, 2, "nearestLeft");
  return toInt32List(nearest(values, relation, 1));
}

/** At i: the first index j after i for which, say, `values[j] < values[i]`; or the length. O(n). */
export function nearestRight(values: Keys, relation: Relation): Int32List {
  checkArguments(arguments.length, 2, "nearestRight");
  return toInt32List(nearest(values, relation, -1));
}

/** A binary tree of indices. An entry is -1 where there is no such index. */
export interface CartesianTree {
  readonly root: number;
  readonly parent: Int32List;
  readonly left: Int32List;
  readonly right: Int32List;
}

/**
 * The tree whose root is the index of the first least value, or with "max" the first greatest. The
 * values on each side of it make its subtrees in the same way. There must be a value. O(n).
 */
export function cartesianTree(
  values: Keys,
  kind: "min" | "max" = ifOmitted(arguments.length, 2, "min"),
): CartesianTree {
  checkArguments(arguments.length, 2, "cartesianTree");
  checkChoice(kind, "min", "max");
  const parent = nearest(values, kind === "min" ? "<=" : ">=", 1);
  checkNotEmpty(parent.length, "array");
  const left = new Int32Array(parent.length).fill(-1);
  const right = left.slice();
  let root = 0;
  // Each index starts as the right child of the nearest one that it does not beat, and takes over that
  // one's former right child as its own left.
  for (let i = 1; i < parent.length; i++) {
    const above = parent[i];
    left[i] = above < 0 ? root : right[above];
    if (left[i] >= 0) parent[left[i]] = i;
    if (above < 0) root = i;
    else right[above] = i;
  }
  return { root, parent: toInt32List(parent), left: toInt32List(left), right: toInt32List(right) };
}
