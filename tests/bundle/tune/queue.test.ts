import { expectUses } from "./compare";

test("a queue answers as the array does, however it is used", async () => {
  const body = `const draw = () => pick([1, 2, -0, 1.5, NaN, undefined, "a", [3]]);
    for (let round = 0; round < 12; round++) {
      let q = round % 2 ? [1, , 3] : times(500, (i) => i).map((i) => i);
      const steps = [
        () => q.shift(), () => q.shift(), () => q.pop(), () => q.push(draw()), () => q.push(draw(), ...[4, 5]), () => q.push(), () => q.unshift(draw()),
        () => q.length, () => q[pick([0, 1, -1, 0.5, "0", "length", q.length - 1, q.length])], () => q.at(pick([0, -1, -999, 0.5, "1"])),
        () => q.indexOf(draw()), () => q.includes(draw()), () => q.splice(0, pick([0, 2, -1, 1.5, "1"])),
      ];
      const rare = [() => q.join("+"), () => [...q], () => q.concat(7), () => (q.length = 2), () => void (q = [...Array(200).keys()])];
      times(1500, () => show(pick(int(0, 199) ? steps : rare)));
    }`;
  await expectUses(body, "toQueue", 0);
  await expectUses(
    body.replace(
      "round % 2 ? [1, , 3] : times(500, (i) => i).map((i) => i);",
      "[1, , 3]; if (round % 2) q = times(500, (i) => i).map((i) => i);",
    ),
    "toQueue",
    3,
  );
});

test("a queue may be filled above its declaration, by something that is rewritten too", async () => {
  const body = `function fill(text) { q = text.split(" ").map(Number); }
    let q = []; fill("1 2 3"); while (q.length > 0) show(() => q.shift());`;
  await expectUses(body, "toQueue\\(splitToNumbers", 1);
});

test("what is no array keeps its members", async () => {
  const body =
    'const q = "abc".slice(1); show(() => [q.length, q[0], q.indexOf("c"), [...q]]); show(() => q.shift());';
  await expectUses(body, "toQueue", 1);
});

test.each([
  "q",
  "q.sort()",
  "(q[0] = 5)",
  "q.map((x) => x)",
  "({ ...q })",
  "q.push",
  "Array.isArray(q)",
  "(other = q = [1])",
  "void (q = other)",
  "q.splice(1, 1)",
])("an array that is used as in %s stays one", (use) =>
  expectUses(
    `let other = [7, 8], q = [1, 2, 3]; show(() => [q.shift(), ${use}, q.shift(), other]);`,
    "toQueue",
    0,
  ),
);

test("an array that another variable holds, or that is shifted once, stays one", async () => {
  const body = `const kept = [1, 2], box = { slice: () => kept }, q = box.slice(), sorted = kept.sort(), lines = [1, 2];
    lines.shift(); show(() => [q.shift(), sorted.shift(), kept, lines[0]]);`;
  await expectUses(body, "toQueue", 0);
});
