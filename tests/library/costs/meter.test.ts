// A guard of a cost can fail only if the meter sees the work.

import { atMost, eachAtMost, loadCounted } from "./meter";

const counted = (body) => loadCounted(`module.exports = (list) => { ${body} };`);

// `list` has 15 items, and the call of the body itself is one step.
test.each([
  ["for (let i = 0; i < 5; i++);", 6, "steps"],
  ["for (const x of list) for (const y in list) {}", 1 + 15 + 15 * 15, "steps"],
  ["let i = 5; while (i--) continue;", 6, "steps"],
  ["let i = 5; do i--; while (i);", 6, "steps"],
  ["const f = (n) => n && f(n - 1); f(4);", 6, "steps"],
  ["class A { get x() {} fill() { this.x; } } new A().fill();", 3, "steps"],
  ["list.push(1); list.pop();", 1, "steps"],
  ["list.shift();", 16, "steps"],
  ["list?.splice(5, 1); undefined?.splice(0);", 11, "steps"],
  ["list.slice(10).reverse();", 11, "steps"],
  ["list.concat(list);", 31, "steps"],
  ["list.copyWithin(1, 0);", 16, "steps"],
  ["list.sort();", 1 + 15 * 4, "steps"],
  ["Array.from(list);", 16, "steps"],
  ["Math.max(...list);", 16, "steps"],
  ["new Int32Array(100).subarray(1).set(list);", 116, "steps"],
  ["[{}, new Map(), list.slice()];", 4, "objects"],
  ["new Int32Array(10).slice(5);", 60, "bytes"],
  ["BigInt(1) + BigInt(2);", 2, "bigInts"],
])("%s takes %i %s", (body, amount, unit) => {
  const work = () => counted(body).bind(null, Array(15).fill(0));
  atMost(amount, work(), unit);
  expect(() => atMost(amount - 1, work(), unit)).toThrow(`more than ${amount - 1} ${unit}`);
});

test("work that never ends is stopped, and the limit then lifts", () => {
  expect(() => atMost(100, counted("for (;;);"))).toThrow("more than 100 steps");
  expect(counted("let i = 0; while (i < 200) i++; return i;")()).toBe(200);
});

test("eachAtMost bounds every call, and not their total", () => {
  const work = counted("for (const item of list);");
  eachAtMost(3, ["ab", "ab", "ab"], work);
  expect(() => eachAtMost(3, ["a", "abc", "a"], work)).toThrow("more than 3 steps");
});

test("a limit that could never be passed is refused", () => {
  expect(() => atMost(NaN, () => {})).toThrow("not a limit");
  expect(() => atMost(1, () => {}, "seconds")).toThrow("not a limit");
});
