import { IntervalSet } from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(54);
const MAX = Number.MAX_SAFE_INTEGER;

function runsOf(sorted) {
  const runs = [];
  for (const x of sorted)
    if (runs.at(-1)?.[1] === x) runs.at(-1)[1]++;
    else runs.push([x, x + 1]);
  return runs;
}

test.each([0, -20, MAX - 60])("an IntervalSet from %i on agrees with a Set", (base) => {
  const [set, naive] = [new IntervalSet(), new Set()];
  for (let step = 0; step < 2000; step++) {
    const from = base + int(0, 35);
    const points = upTo(pick([0, 1, 1, 2, 3, 20])).map((i) => from + i);
    const to = from + points.length;
    const held = [...naive].sort((a, b) => a - b);
    const [runs, inside] = [runsOf(held), points.filter((x) => naive.has(x))];
    same([[...set], set.intervalCount, set.totalLength], [runs, runs.length, held.length]);
    same([...new IntervalSet(runs.toReversed())], runs);
    same(
      [set.range(from, to), set.covers(from, to)],
      [runsOf(inside), inside.length === points.length],
    );
    const around = runs.find(([start, end]) => start <= from && from < end);
    same(
      [
        set.has(from),
        set.intervalAt(from),
        set.firstMissing(from),
        set.ceiling(from),
        set.floor(from),
      ],
      [
        naive.has(from),
        around,
        around?.[1] ?? from,
        held.find((x) => x >= from),
        held.findLast((x) => x <= from),
      ],
    );
    const method = pick(["add", "delete"]);
    same(set[method](from, to), method === "add" ? points.length - inside.length : inside.length);
    for (const x of points) naive[method](x);
  }
});

test("delete and range take infinite ends", () => {
  const set = new IntervalSet([[-5, 5]]);
  same(
    [set.delete(3, Infinity), set.delete(-Infinity, 0), set.range(-Infinity, Infinity)],
    [2, 5, [[0, 3]]],
  );
});

test.each([
  ...["add", "delete", "covers", "range"].flatMap((method) => [
    [() => new IntervalSet()[method](2, 1), "runs backwards"],
    [() => new IntervalSet()[method](2), "not undefined"],
    [() => new IntervalSet()[method](0.5, 1), "a point must be an integer"],
  ]),
  ...["has", "intervalAt", "firstMissing", "ceiling", "floor"].map((method) => [
    () => new IntervalSet()[method](2 ** 53),
    "a point must be an integer",
  ]),
  [() => new IntervalSet().has(1, 2), "use covers"],
  [() => new IntervalSet([[1, 2, "red"]]), "add takes at most 2"],
  [() => new IntervalSet([[-MAX, MAX]]), "past 2^53"],
  [() => new IntervalSet(0), "expected its items"],
  [() => new IntervalSet([], 9), "at most 1"],
])("%s is an error", (call, message) => expect(call).toThrow(message));
