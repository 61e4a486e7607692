import { PersistentSegmentTree } from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(56);
const MAX = Number.MAX_SAFE_INTEGER;
const JOIN = { identity: "", combine: (a, b) => a + b };
const letter = () => pick([..."abcdefgh"]);

test.each([0, 1, 2, 5, 16, 17, 1e9, MAX])(
  "each version of a tree of %i keeps its own values",
  (size) => {
    const isSmall = size < 100;
    const places = isSmall
      ? upTo(size)
      : upTo(8)
          .flatMap(() =>
            [0, 1].map(
              (
                (x) => (i) =>
                  x + i
              )(int(0, size - 2)),
            ),
          )
          .concat(0, size - 1);
    const start = isSmall ? places.map(letter) : [];
    const versions = [
      [new PersistentSegmentTree(size, JOIN), new Map()],
      [new PersistentSegmentTree(isSmall ? start : size, JOIN), new Map(start.entries())],
    ];
    for (let step = 0; step < 1500; step++) {
      const [tree, naive] = pick(versions);
      const [from, to] = [pick([...places, size]), pick([...places, size])].sort((a, b) => a - b);
      const within = (low, high) =>
        [...naive].filter(([i]) => low <= i && i < high).sort(([a], [b]) => a - b);
      const text = (low, high) =>
        within(low, high)
          .map(([, value]) => value)
          .join("");
      same([tree.query(from, to), tree.query(), tree.size], [text(from, to), text(0, size), size]);
      const most = int(0, 5);
      // Each value that a search is shown must be that of a range from its start.
      const right = tree.maxRight(
        from,
        (value) => (same(text(from, size).startsWith(value), true), value.length <= most),
      );
      const left = tree.minLeft(
        to,
        (value) => (same(text(0, to).endsWith(value), true), value.length <= most),
      );
      same(
        [right, left],
        [within(from, size)[most]?.[0] ?? size, (within(0, to).at(-1 - most)?.[0] ?? -1) + 1],
      );
      if (int(0, 30) === 0) versions.push([tree.clone(), new Map(naive)]);
      if (size === 0) continue;
      const index = pick(places);
      same(tree.get(index), naive.get(index) ?? "");
      if (int(0, 3) === 0) tree.set(index, naive.set(index, letter()).get(index));
    }
  },
);

const three = () => new PersistentSegmentTree(3, JOIN);

test.each([
  [() => three().get(3), "an index must be an integer from 0 to 2"],
  [() => three().set(-1, "a"), "an index must be an integer from 0 to 2"],
  [() => three().query(-1, 2), "the start must be"],
  [() => three().query(2, 1), "the end must be"],
  [() => three().query(0, undefined), "argument 2 is undefined"],
  [() => three().minLeft(4, () => true), "the start must be"],
  [() => three().maxRight(0, () => false), "identity"],
  [() => new PersistentSegmentTree(1e18, JOIN), "use the ranks from compress"],
  [() => new PersistentSegmentTree(new Set(), JOIN), "expected an array"],
  [() => new PersistentSegmentTree(3, Math.max), "{ identity, combine }"],
  [() => new PersistentSegmentTree(3, JOIN, "a"), "at most 2"],
])("%s is an error", (call, message) => expect(call).toThrow(message));
