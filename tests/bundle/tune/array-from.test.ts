import { expectUses } from "./compare";

const SPELLINGS = [
  "Array.from({ length: n }, make)",
  "Array.from({ length: (log.push(0), n) }, (item, i) => make(item, i))",
  "Array.from({ length })",
  "Array.from(Array(n), make)",
  "Array.from(new Array(n).keys(), make)",
  "Array.from(Array(n).keys())",
  "[...Array(n)]",
  "[...Array(n).keys()].map((item, i) => make(item, i))",
  "Array.from({ length: n }).map((item) => make(item))",
  "Array(n).fill(0).map((item, i) => make(item, i))",
  "new Array(n).fill().map((item) => make(item))",
];

test("each spelling makes the same array by the same calls, for any length and callback", async () => {
  const body = `for (const n of [0, -0, 1, 5, -1, 2.5, NaN, "3", undefined, null, 2n, 2 ** 32 + 1, [2]])
    for (const isFunction of [true, false]) {
      const log = [], length = n, make = isFunction ? (...args) => log.push(args) / 2 : undefined;
      ${SPELLINGS.map((spelling) => `show(() => [${spelling}, log.splice(0)]);`).join("\n")}
    }`;
  await expectUses(body, "makeArray", SPELLINGS.length);
});

test("what could tell the difference stays as it is", async () => {
  const body = `show(() => Array.from({ length: 2, 0: "a" }, (item) => item));
    show(() => Array.from({ length: 2 }, function () { return this.x; }, { x: 1 }));
    show(() => Array(2).fill(0).map((_, i, all) => (all[1] = all[i] + 1)));
    show(() => Array(2).fill(7, 1).map((item) => item));
    show(() => Array(2).map(() => 1));
    show(() => { const Array = { from: () => "mine" }; return Array.from({ length: 2 }, () => 1); });`;
  await expectUses(body, "makeArray", 0);
});
