import { FunctionalGraph } from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, ints, pick } = seeded(62);
const MAX = Number.MAX_SAFE_INTEGER;

function randomNext() {
  const [n, reach] = [int(1, pick([3, 40])), pick([2, 5, 0])];
  return reach === 0 ? ints(n, 0, n - 1) : upTo(n).map((v) => (v + int(1, reach)) % n);
}

/** Where a walk ends and what it weighs, by a table of jumps in BigInts. */
function walk(next, weights, vertex, steps) {
  let [total, sums] = [0n, weights.map(BigInt)];
  for (let left = BigInt(steps); left > 0n; left >>= 1n) {
    if (left & 1n) [vertex, total] = [next[vertex], total + sums[vertex]];
    [next, sums] = [next.map((to) => next[to]), sums.map((sum, v) => sum + sums[next[v]])];
  }
  return [vertex, total];
}

test("a walk of any length ends where doubling says, and its sum is exact or refused", () => {
  for (let round = 0; round < 4000; round++) {
    const [next, most] = [randomNext(), pick([1, 1e9, 2 ** 50, MAX])];
    const weights = ints(next.length, pick([0, -most]), most);
    const graph = new FunctionalGraph(next, weights);
    const vertex = int(0, next.length - 1);
    const few = int(0, 2 * next.length);
    const steps = pick([few, BigInt(few), int(0, 1e7), MAX - few, 10n ** 18n + BigInt(few)]);
    const [end, total] = walk(next, weights, vertex, steps);
    same([graph.after(vertex, steps), graph.bigSum(vertex, steps)], [end, total]);
    if (Number.isSafeInteger(Number(total))) same(graph.sum(vertex, steps), Number(total));
    else expect(() => graph.sum(vertex, steps)).toThrow("use bigSum");
  }
});

test("a sum is exact though its parts are past 2^53", () => {
  same(new FunctionalGraph([1, 1], [-MAX, 3]).sum(0, 2 ** 52 + 2), 2 ** 52 + 4);
  same(new FunctionalGraph([1, 2, 3, 3], [MAX, MAX, -MAX, 0]).sum(0, 9), MAX);
});

test("millions of weights still sum exactly", () => {
  const n = 2 ** 21 + 9;
  const next = new Int32Array(n).map((_, v) => (v + 1) % n);
  const graph = new FunctionalGraph(next, new Int32Array(n).fill(-1));
  same([graph.sum(n - 3, 1), graph.sum(n - 2, 1), graph.sum(0, n)], [-1, -1, -n]);
});

test("stepsUntil finds the first step at which a lasting condition holds", () => {
  for (let round = 0; round < 4000; round++) {
    const next = pick([randomNext(), upTo(60).map((v) => Math.min(59, v + int(1, 3)))]);
    const marked = new Set(ints(int(0, 2), 0, next.length - 1));
    for (const vertex of marked) marked.add(next[vertex]);
    const path = [int(0, next.length - 1)];
    while (path.length <= next.length) path.push(next[path.at(-1)]);
    const first = path.findIndex((vertex) => marked.has(vertex));
    const holds = (vertex) => (same(path.includes(vertex), true), marked.has(vertex));
    same(new FunctionalGraph(next).stepsUntil(path[0], holds), first < 0 ? undefined : first);
  }
});

test("a later change to the given arrays alters no answer", () => {
  const [next, weights] = [Int32Array.of(1, 2, 1), [5, 6, 7]];
  const graph = new FunctionalGraph(next, weights);
  next.fill(0);
  weights.fill(0);
  same([graph.after(0, 4), graph.sum(0, 4)], [2, 24]);
});

const loop = new FunctionalGraph([0], [1]);

test.each([
  [() => new FunctionalGraph(new Set([0])), "expected an array"],
  [() => new FunctionalGraph([0], new Set([0])), "expected an array"],
  [() => new FunctionalGraph([-1]), "index -1 is outside [0, 1)"],
  [() => new FunctionalGraph([0], undefined), "argument 2 is undefined"],
  [() => new FunctionalGraph([0], [1, 2]), "differ in length"],
  [() => new FunctionalGraph([0], [0.5]), "a weight must be an integer"],
  [() => new FunctionalGraph([0], [1], 60), "takes at most 2"],
  [() => new FunctionalGraph([0]).sum(0, 0), "needs new FunctionalGraph(next, weights)"],
  [() => new FunctionalGraph([]).after(0, 0), "index 0 is outside"],
  [() => loop.stepsUntil(1, () => true), "index 1 is outside"],
  [() => loop.after(0, 1e18), "give a BigInt"],
  ...[-1, -1n, 0.5, NaN, undefined].map((steps) => [() => loop.after(0, steps), "count of steps"]),
  ...["after", "sum", "bigSum", "stepsUntil"].map((name) => [
    () => loop[name](0, 1, 7),
    `${name} takes at most 2`,
  ]),
])("case %#, %s, is refused", (call, message) => expect(call).toThrow(message));

test("stepsTo agrees with walking", () => {
  const draws = seeded(77);
  for (let round = 0; round < 300; round++) {
    const n = draws.int(1, 12);
    const next = draws.ints(n, 0, n - 1);
    const graph = new FunctionalGraph(next);
    for (const start of upTo(n)) {
      const walk = [start];
      while (walk.length < n) walk.push(next[walk.at(-1)]);
      for (const target of upTo(n))
        same(
          graph.stepsTo(start, target),
          walk.includes(target) ? walk.indexOf(target) : undefined,
        );
    }
  }
  for (const ends of [
    [0, 1],
    [1, 0],
  ])
    expect(() => loop.stepsTo(...ends)).toThrow("index 1 is outside");
});
