import { expectUses } from "./compare";

const PARTS = `const parts = [0, -0, 1, 2, -1, 126, 127, 600, 32767, 70000, 4e7, -1e9, 1073741000, 2 ** 31, 2 ** 32, 1.5, NaN, true, false,
    "1", "-1", "01", "-0", "-", "", "true", "1,2", "1-", "a", "ĂĀ", 1n, 2n ** 40n, null, undefined, [1], [1, 2]];
  const part = () => pick(int(0, 1) ? parts : [0, 1, 2, -1, "1", true]);`;

test.each([
  "`${a},${b}`",
  "`${a}-${b}`",
  'a + "_" + b + "_" + c',
  "`(${a}, ${b}, 0)`",
  '[a, b, c].join(",")',
  "`${a} ${b} ${c} ${a} ${b} ${c} ${a} ${b}`",
])("two keys of the form %s are equal just when their texts are", async (key) => {
  const body = `${PARTS} const ids = new Map();
    for (let i = 0; i < 20000; i++) {
      const a = part(), b = part(), c = part(), key = ${key};
      if (!ids.has(key)) ids.set(key, ids.size);
      console.log(ids.get(key));
    }`;
  await expectUses(body, "packKey", 1);
});

test.each([2, 3, 9, 40])(
  "two lists of about %i parts are equal just when their texts are",
  async (count) => {
    const body = `${PARTS} const seen = new Set(["${Array(count).fill(1)}"]);
    for (let i = 0; i < 20000; i++) {
      const list = times(${count} - pick([0, 0, 0, 1]), (at) => (at < 3 ? part() : 1));
      console.log(seen.has(list.join()), seen.size);
      seen.add(list.join(","));
    }
    show(() => seen.has("".join()));`;
    await expectUses(body, "packer\\.", 4);
  },
);

test("keys may pass through a function, be written out, and be shared by two maps", async () => {
  const body = `const keyOf = (x, y) => \`\${x},\${y}\`, walls = new Set([[1, 2], [3, 4]].map(([x, y]) => keyOf(x, y)));
    const steps = new Map([["0,0", 0]]), q = [5, undefined];
    [[0, 1]].forEach(([x, y]) => walls.add(x + "," + y));
    for (let i = 0; i < 99; i++) {
      const key = keyOf(int(0, 4), int(0, 4));
      walls.has(key) ? steps.delete("0,0") : steps.set(key, (steps.get(key) ?? 0) + 1);
    }
    show(() => [[...steps.values()], steps.size, walls.has([q[0], q[1]].join(",")), q.shift(), steps.clear()]);`;
  await expectUses(body, "packKey", 5);
});

test.each([
  "seen",
  "[...seen]",
  "[...seen.values()]",
  "seen.add(key)",
  "key",
  "seen.has(text)",
  "seen.has(`${x};${y}`)",
  "seen.has(`${x}${y}`)",
  "seen.has(`${list},${list.pop()}`)",
  "new Set().add(key)",
  "({ toString: () => x++ })",
])("keys stay strings beside %s", (use) => {
  const body = `let x = 1, y = 2; const list = [1], text = process.title && "1,2", seen = new Set(), key = \`\${x},\${y}\`;
    seen.add(key); show(() => [${use}]);`;
  return expectUses(body, "packKey|packer", 0);
});
