import { expectUses } from "./compare";

const WORDS = String.raw`["0", "-0", "7", "-12", "007", "", "-", "+5", "1.5", "1e3", "0x1f", "12ab", "2147483648", "999999999999999",
  "9007199254740993", "1".repeat(22), "NaN", "é", "1\u00a02"]`;
const TEXTS = String.raw`const texts = times(150, (i) => times(int(0, 6), () => (i % 3 ? String(int(-99, 99)) : pick(${WORDS})) + pick([" ", " ", " ", "\n", "\r\n", "  ", "\t", ","])).join("").slice(0, pick([-1, 999])));
  texts.push(times(70000, String).join(" "), undefined, 5);`;
const SEPARATORS = String.raw`" ";"\n";",";/\s+/;/\s/g;/[ \n]+/;/ |\n/`.split(";");
const CALLBACKS = [
  "Number",
  "BigInt",
  "parseFloat",
  "(x) => +x",
  "(x) => parseInt(x)",
  "(x) => Number.parseInt(x, 10)",
  "(x) => BigInt(x)",
  "toNumber",
  "(x, i) => parseInt(x) - i",
  "(x) => [-+x]",
];

test("each separator and conversion gives the same values for awkward words", async () => {
  const calls = SEPARATORS.flatMap((separator) =>
    CALLBACKS.map((callback) => `show(() => text.split(${separator}).map(${callback}).slice(-9));`),
  );
  await expectUses(
    `${TEXTS} function toNumber(x) { return Number(x); } for (const text of texts) { ${calls.join("\n")} }`,
    "splitTo",
    calls.length,
  );
});

test("other separators and callbacks stay as they are", async () => {
  const body = String.raw`const text = "10 11  12";
    show(() => [text.split(" ").map(parseInt), text.split(" ", 1).map(Number), text.split("1").map(Number), text.split(/( )/).map(Number)]);
    show(() => [text.split(" ").map((x) => parseInt(x, 2)), text.split(" ").map((x) => x + +x), text.split(" ").map((x, _, all) => +x + all[0])]);
    show(() => [undefined?.split(" ").map(Number), ((Number) => text.split(" ").map(Number))(String)]);`;
  await expectUses(body, "splitTo", 0);
});

test("a short line is cut into the same words", async () => {
  await expectUses(
    `${TEXTS} texts.push("", " ", ",,", { split: (at) => [at] });
    for (const text of texts) { show(() => text.split(" ").slice(-9)); show(() => text.split(",").slice(-9)); show(() => text.split(" ", 2)); }`,
    "splitLine",
    2,
  );
});

test("a reader of words answers as the array does, in any order", async () => {
  const readers = SEPARATORS.map(
    (separator) => `show(() => {
      const words = text.split(${separator});
      let at = 0;
      const steps = [() => words[at++], () => +words[at++], () => parseInt(words[at++]), () => Number(words[++at]), () => words.length];
      return times(9, () => (int(0, 19) ? pick(steps) : pick([() => words[0], () => words[--at], () => (at = 0.5)]))());
    });`,
  );
  await expectUses(
    `${TEXTS} for (const text of texts) { ${readers.join("\n")} }`,
    "readWords",
    SEPARATORS.length,
  );
});

test.each([
  "words.join()",
  "(words[0] = 1)",
  "words",
  "words[at]",
  "new words[at++].constructor()",
])("words that are used as in %s stay an array", async (use) => {
  await expectUses(
    `const words = "1 2 3".split(" "); let at = 0; show(() => [words[at++], ${use}]);`,
    "readWords",
    0,
  );
});
