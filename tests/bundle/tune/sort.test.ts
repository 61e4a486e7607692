import { expectUses } from "./compare";

const VALUES = `const kinds = [
    () => int(0, 3), () => int(-1e9, 1e9), () => int(-1e6, 1e6) * 9e9, () => int(-9, 9) / 7, () => pick([0, -0, 1, -1]), () => pick([1e308, -1e308, 5e-324, 0]),
    () => pick([1, 2, Infinity]), () => pick([1, 2, 3, NaN]), () => String(int(0, 99)), () => BigInt(int(-99, 99)) << 55n, () => BigInt(int(0, 99)) << 60n,
    () => (int(0, 99) ? int(0, 99) : undefined),
  ];`;
const BY_KEYS = [
  "(a, b) => a[0] - b[0]",
  "(a, b) => b[1] - a[1] || a[0] - b[0]",
  "([a, c], [b, d]) => (a === b ? d - c : a - b)",
  "(a, b) => { if (a[0] !== b[0]) return a[0] < b[0] ? -1 : 1; else if (a[1] > b[1]) return -1; return a[1] < b[1] ? 1 : 0; }",
  "function (a, b) { const d = a[0] + a[1] - (b[0] + b[1]); return d !== 0 ? -d : 0; }",
  "({ 2: a }, { 2: b }) => weights[a] - weights[b]",
  "(a, b) => Math.abs(a[0]) - Math.abs(b[0]) || a[3].x - b[3].x",
  "(a, b) => Number(a[0]) - Number(b[0])",
  "byWeight",
];

test("a sort by keys gives the same order, ties included, for any values", async () => {
  const body = `${VALUES} let weights; const byWeight = (a, b) => weights[b[2]] - weights[a[2]];
    for (const kind of kinds) for (const count of [5, 300, 5000]) {
      const rows = times(count, (i) => [kind(), kind(), i]);
      weights = times(count, kind);
      ${BY_KEYS.map((compare) => `show(() => rows.slice().sort(${compare}).map((row) => row[2]).join(""));`).join("\n")}
    }`;
  await expectUses(body, "sortByKeys", BY_KEYS.length);
});

const BY_VALUE = [
  "(a, b) => a - b",
  "(a, b) => b - a",
  "(a, b) => (a < b ? -1 : 1)",
  "(a, b) => Number(b - a)",
];

test("a sort by value gives the same array, of any kind", async () => {
  const body = `${VALUES}
    const makers = [(items) => items, (items) => Float64Array.from(items), (items) => Object.freeze(items), (items) => (delete items[9], items), () => ({ sort: () => "mine" })];
    for (const kind of kinds) for (const make of makers) {
      const values = times(400, kind);
      ${BY_VALUE.map((compare) => `show(() => { const items = make(values.slice()); return [items.sort(${compare}) === items, items]; });`).join("\n")}
    }`;
  await expectUses(body, "sortByValue", BY_VALUE.length);
});

test("toSorted gives the same copy, and leaves its array as it was", async () => {
  const body = `${VALUES}
    const makers = [(items) => items, (items) => Float64Array.from(items), (items) => Object.freeze(items), (items) => (delete items[9], items),
      (items) => Object.assign(items, { toSorted: () => "mine" }), () => null];
    for (const kind of kinds) for (const make of makers) {
      const values = times(400, kind);
      show(() => { const items = make(values.slice()); return [items.toSorted((a, b) => b - a), items]; });
      show(() => { const rows = make(values.map((x, i) => [x, i])); return [rows.toSorted((a, b) => a[0] - b[0]), rows]; });
    }`;
  await expectUses(body, "sortCopy", 2);
});

test("toSorted still fails on a Node that lacks it", () => {
  const body = `require("vm").runInThisContext("delete Array.prototype.toSorted");
    show(() => times(400, () => int(0, 99)).toSorted((a, b) => a - b));`;
  return expectUses(body, "sortCopy", 1);
});

test.each(
  [
    ["(a, b) => a[0] - b[1]"],
    ["(a, b) => a[0] > b[0]"],
    ["(a, b) => (a[0] < b[0] ? -1 : 1)"],
    ["(a, b) => a[0] - b[0] && a[1] - b[1]"],
    ["(a, b) => a[0] - b[0] + (a[1] - b[1])"],
    ["(a, b) => a[0] * b[1] - b[0] * a[1]"],
    ["(a, b) => (calls++, a[0] - b[0])"],
    ["(a, b) => a.x - b.x", "rows = rows.map(([x]) => ({ get x() { return calls++ + x; } }));"],
    ["(a, b) => a * 2 - b * 2", "rows = rows.map(([x]) => ({ valueOf: () => calls++ + x }));"],
    [
      "E.order",
      "class E { #w = 1; static order(a, b) { return 0; } static all = [new E(), new E()].sort((a, b) => a.#w - b.#w); }",
    ],
  ].map(([compare, setUp = ""]) => [compare, setUp]),
)("%s stays a comparator", (compare, setUp) =>
  expectUses(
    `let calls = 0, rows = times(300, () => [int(0, 9), int(0, 9)]); ${setUp} show(() => [rows.sort(${compare}).slice(0, 9), calls]);`,
    "sortBy",
    0,
  ),
);
