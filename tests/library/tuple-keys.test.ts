import { memoize, TupleMap } from "../../scripts/library";
import * as keyTable from "../../scripts/library/hashing/key-table";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(52);
const MAX = Number.MAX_SAFE_INTEGER;

afterEach(() => jest.restoreAllMocks());

test.each(["usual", "all alike"])(
  "a TupleMap agrees with a Map of texts, where hashes are %s",
  (hashes) => {
    if (hashes === "all alike") jest.spyOn(keyTable, "hashOf").mockReturnValue(-1);
    const [map, naive] = [new TupleMap(), new Map()];
    for (let step = 0; step < 1500; step++) {
      const key = upTo(pick([0, 1, 2, 3, 3, 4, 40])).map(() =>
        pick([0, -0, 1, true, false, -1, 2 ** 32, MAX]),
      );
      const text = key.map(Number).join();
      same(
        [map.has(key), map.get(key), map.size],
        [naive.has(text), naive.get(text)?.[1], naive.size],
      );
      if (int(0, 1) === 0) continue;
      map.set(key, step);
      naive.set(text, [key.map((item) => Number(item) + 0), step]);
      key.fill(7);
    }
    const entries = [...naive.values()];
    same([...map], entries);
    same(
      [map.keys(), map.values()],
      [entries.map(([key]) => key), entries.map(([, value]) => value)],
    );
    map.values().fill(0);
    same([...new TupleMap(map)], entries);
  },
);

test("memoize runs a function once for each list of arguments, whatever it returns", () => {
  const calls = [];
  const paths = memoize((x, y, z) => {
    calls.push(`${[x, y, z]}`);
    if (x < 0 || y < 0 || z < 0) return undefined;
    return x + y + z === 0
      ? 1
      : (paths(x - 1, y, z) ?? 0) + (paths(x, y - 1, z) ?? 0) + (paths(x, y, z - 1) ?? 0);
  });
  // This is 15! / (5! × 5! × 5!).
  same([paths(5, 5, 5), paths(-1, 0, 0), calls.length], [756756, undefined, new Set(calls).size]);
  same(
    [true, false].map((flag) => memoize((given) => given)(flag)),
    [true, false],
  );
});

test.each([
  [() => new TupleMap().get([1, 0.5]), "a key must be an integer"],
  [() => new TupleMap().has([2 ** 53]), "a key must be an integer"],
  [() => new TupleMap().set("12", 0), 'not "1"'],
  [() => new TupleMap().get(1, 2, 3), "expected an array"],
  [() => new TupleMap(5), "expected its items"],
  [() => new TupleMap([], 3), "at most 1"],
  [() => memoize(Math.max)(1, undefined), "not undefined"],
  [() => memoize(Math.max)([1]), "a key must be an integer"],
  [() => memoize(Math.max, String), "at most 1"],
])("%s is an error", (call, message) => expect(call).toThrow(message));
