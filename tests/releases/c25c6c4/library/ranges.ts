import { Dsu, FenwickTree, FlatLazySegmentTree, FlatSegmentTree, print } from "judgepack/lib";
import { LazySegmentTree, SegmentTree, SparseTable } from "judgepack/lib";
import type { FlatLazyMonoid, FlatMonoid, LazyMonoid, Monoid } from "judgepack/lib";

const dsu: Dsu = new Dsu(5);
print([dsu.union(0, 3), dsu.union(3, 0), dsu.same(0, 3), dsu.same(0, 1)].map(String));
const groups: number[][] = dsu.groups();
print(dsu.find(4), dsu.sizeOf(3), dsu.count, groups.join(";"));

const sums: FenwickTree = new FenwickTree([1, 2, 3, 4]);
sums.add(1, 10);
print(sums.size, sums.sum(1, 3), sums.get(1), sums.lowerBound(14), sums.lowerBound(99));
print(new FenwickTree(3).sum(0, 3));

const least: SparseTable = new SparseTable(Int32Array.of(4, 1, 5, 3), Math.min);
print(
  least.size,
  least.query(2, 4),
  new SparseTable<bigint>([1n, 6n], (a, b) => a | b).query(0, 2),
);

const joined: Monoid<string> = { identity: "", combine: (left, right) => left + right };
const repeated: LazyMonoid<string, { letter: string }> = {
  ...joined,
  apply: (tag, _value, length) => tag.letter.repeat(length),
  compose: (newer) => newer,
};
const text: SegmentTree<string> = new SegmentTree([..."abcdef"], joined);
const painted: LazySegmentTree<string, { letter: string }> = new LazySegmentTree(
  [..."abcdef"],
  repeated,
);
painted.apply(0, 4, { letter: "x" });
painted.apply(0, 2, { letter: "y" });
painted.apply(0, 2, { letter: "z" });
for (const tree of [text, painted]) {
  tree.set(3, "D");
  const isShort = (value: string): boolean => value.length <= 2;
  print(tree.size, tree.get(1), tree.query(), tree.query(2), tree.query(1, 4));
  print(tree.maxRight(1, isShort), tree.minLeft(5, isShort));
}
const counts: LazySegmentTree<number> = new LazySegmentTree(3, {
  identity: 0,
  combine: (left, right) => left + right,
  apply: (tag: number, sum, length) => sum + tag * length,
  compose: (newer, older) => newer + older,
});
counts.apply(0, 3, 2);
print(counts.query(), new SegmentTree(4, joined).size);

// A value is [sum, greatest], and a tag [a, b] makes each item x into ax + b.
const sumAndMax: FlatMonoid = {
  identity: [0, -Infinity],
  combine(data, to, left, right) {
    data[to] = data[left] + data[right];
    data[to + 1] = Math.max(data[left + 1], data[right + 1]);
  },
};
const affine: FlatLazyMonoid = {
  ...sumAndMax,
  tagWidth: 2,
  apply(data, at, tags, tag, length) {
    data[at] = tags[tag] * data[at] + tags[tag + 1] * length;
    data[at + 1] = tags[tag] * data[at + 1] + tags[tag + 1];
  },
  compose(tags, to, newer, older) {
    tags[to] = tags[newer] * tags[older];
    tags[to + 1] = tags[newer] * tags[older + 1] + tags[newer + 1];
  },
};
const pairs = [1, 1, 5, 5, 2, 2, 4, 4];
const plain: FlatSegmentTree = new FlatSegmentTree(pairs, sumAndMax);
const lazy: FlatLazySegmentTree = new FlatLazySegmentTree(pairs, affine);
lazy.apply(0, 4, [2, 1]);
lazy.apply(0, 4, Float64Array.of(3, 0));
for (const tree of [plain, lazy]) {
  tree.set(2, [7, 7]);
  const all: number[] = tree.query();
  const isSmall = ([sum]: number[]): boolean => sum < 40;
  print(tree.size, tree.get(1), all, tree.query(2), tree.query(1, 3));
  print(tree.maxRight(0, isSmall), tree.minLeft(4, isSmall));
}
print(new FlatSegmentTree(3, sumAndMax).size, new FlatLazySegmentTree(2, affine).size);
