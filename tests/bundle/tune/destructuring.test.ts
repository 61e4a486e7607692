import { expectUses } from "./compare";

test("a pattern takes the same items from any value, and closes the same iterators", async () => {
  const body = `const log = [];
    function* count() { try { for (let i = 0; ; i++) yield log.push(i); } finally { log.push("closed"); } }
    for (const make of [() => [1, 2, 3], () => [1], () => [, 2], () => "😀ab", () => new Set([4, 5]), () => Int8Array.of(6, 7), count,
      () => ({ 0: 1, length: 1 }), () => new DataView(new ArrayBuffer(2)), () => undefined, () => 5]) {
      show(() => { const [a, , c] = make(); return [a, c, log.splice(0)]; });
      show(() => { let [a, b] = (log.push("first"), make()); a++; return [a, b, log.splice(0)]; });
      show(() => { outer: for (const [a, b] of [make(), make()]) { const c = () => a; if (b) continue outer; return [c(), b]; } });
      show(() => [make()].map(([a, b], i) => ({ a, b, i })));
      show(() => [make()].map(([, b]) => { return b; }));
    }`;
  await expectUses(body, "firstItems", 5);
});

test("a pattern in which code may run, or which assigns, stays as it is", async () => {
  const body = `show(() => { const p = [undefined, 2], [a = p.pop(), b] = p, [c, ...d] = p, [[e]] = [p]; let x; return [a, b, c, d, e, ([x] = [1])]; });
    show(() => [[1]].map(([a]) => { var a; return a; }));
    show(() => [[1]].map(([a], i, all, b = a) => b));
    function* peek() { yield 1; yield first; }
    for (let i = 0; i < 1; i++) { var [first, second] = peek(); }
    show(() => second);`;
  await expectUses(body, "firstItems|\\{ 0: ", 0);
});
