import { checkArguments, checkIndex, checkInteger } from "../checks";
import { int32s } from "../memory";
import { modular } from "../numbers/modular";
import { lifted } from "../numbers/residues";
import { ifOmitted } from "../given";
import { AffineTree, type Kind } from "./affine-tree";
import { findFold } from "./segment-tree";

function modularKind(modulus: number): Kind<Int32Array> {
  checkInteger(modulus, "a modulus", 1, 0x7fffffff, "use a LazySegmentTree with mulMod");
  const m = modulus | 0;
  const reciprocal = 1 / m;
  /** a·x + b·y modulo m, for a, x and b below m. It works as `mul` of `modular` does. */
  const sumOfProducts = (a: number, x: number, b: number, y: number): number =>
    lifted(
      (Math.imul(a, x) + Math.imul(b, y) - Math.imul((a * x + b * y) * reciprocal + 0.5, m)) | 0,
      m,
    );
  return {
    allocate: int32s,
    identity: [0],
    accept: modular(m).reduce,
    store: (sums, at, value) => void (sums[at] = value),
    combine: (sums, to, left, right) =>
      void (sums[to] = lifted((sums[left] - m + sums[right]) | 0, m)),
    apply: (sums, at, tags, tag, length) =>
      void (sums[at] = sumOfProducts(tags[tag], sums[at], tags[tag + 1], length)),
    compose(tags, newer, older) {
      tags[older] = sumOfProducts(tags[newer], tags[older], 0, 0);
      tags[older + 1] = sumOfProducts(tags[newer], tags[older + 1], tags[newer + 1], 1);
    },
  };
}

/** Sums of ranges modulo a number from 1 to 2³¹ − 1, under changes to ranges. It takes integers. */
export class ModularSumTree extends AffineTree<Int32Array> {
  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number>, modulus: number) {
    checkArguments(arguments.length, 2, "ModularSumTree");
    super(values, modularKind(modulus));
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkArguments(arguments.length, 1, "get");
    checkIndex(index, this.size);
    return this.sum(index, index + 1);
  }

  /** The sum over [from, to); by default, of all. O(log n). */
  sum(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): number {
    return this.nodes.slots[findFold(this.nodes, from, to)];
  }
}
