// A package's input validator, its arguments and its time.

import { kattis } from "../../../scripts/packages/kattis";
import { polygon } from "../../../scripts/packages/polygon";
import { BROKEN_LINK, empty, KATTIS, POLYGON, readPackage, under } from "../../support/packages";

const withValidators = (names) => ({ ...KATTIS, ...under("input_validators", empty(names)) });

test.each([
  ["v.py README.md", "validator.py", undefined],
  ["v/v.cc v.h", "validator.cpp", undefined],
  ["v/v.cc v/v.h", "validator/v.cc validator/v.h", undefined],
  ["v/run", "validator/run", undefined],
  ["a.ctd b.py c.cpp", "validator.cpp", "a.ctd b.py"],
  ["a/build a/a.cpp b.py2 c.py", "validator.py", "a b.py2"],
  ["a/run b.py2", "validator.py2", "a"],
  ["A.java b.viva c/a.py c/b.py d/a\\b.cpp", "", "A.java b.viva c d"],
])("of %s, %j is kept", async (names, kept, lost) => {
  const { others, notes, settings } = await readPackage(kattis, withValidators(names));
  expect(others.join(" ")).toBe(kept);
  expect(settings.validator).toBe(kept.includes("/") ? "validator" : undefined);
  expect(settings.roleLimitMs).toBe(kept ? 60000 : undefined);
  const named = lost?.replace(/(\S+)/g, "input_validators/$1").replaceAll(" ", ", ");
  expect(notes.map((note) => note.split(": ")[1])).toEqual(lost ? [named] : []);
});

test("the legacy folder counts, constants are filled in, and a broken link is passed over", async () => {
  const { texts, notes } = await readPackage(kattis, {
    ...KATTIS,
    "problem.yaml": "constants: { n: 5 }",
    ...under("input_format_validators", { "a.cpp": BROKEN_LINK, "b.py": "{{n}}" }),
  });
  expect([texts["validator.py"], notes]).toEqual(["5", [expect.stringMatching(/\/a.cpp$/)]]);
});

test("the two validators' headers of one name stay apart", async () => {
  const { texts } = await readPackage(kattis, {
    ...KATTIS,
    "problem.yaml": "validation: custom",
    ...under("input_validators", { "v.cpp": '#include "v.h"', "v.h": "in" }),
    ...under("output_validators", { "v.cpp": '#include "v.h"', "v.h": "out" }),
  });
  expect(texts).toMatchObject({
    "v.h": "out",
    "validator.cpp": '#include "include/input_validators/v.h"',
    "include/input_validators/v.h": "in",
  });
});

test.each([
  ["2.5", 2500],
  ["soon", 60000],
  ["1e9", 864e5],
])("a validation_time of %s gives the output validator %d ms", async (time, ms) => {
  const { settings } = await readPackage(kattis, {
    ...KATTIS,
    "problem.yaml": `validation: custom\nlimits: { validation_time: ${time} }`,
    "output_validators/v.py": "",
  });
  expect(settings.roleLimitMs).toBe(ms);
});

test.each([
  ["input_validator_flags: n=5  m=010", ["n=5", "m=010"]],
  ["input_validator_args: [--n, two words]\nargs: [fast]", ["--n", "two words", "fast"]],
  ["input_validator_args: { v: [a], w: [b] }", ["a"]],
  ["input_validator_args: { v.py: a b }", ["a", "b"]],
  ["input_validator_args: { w: [b] }", undefined],
  ["input_validator_args: &self [a, *self]", ["a"]],
  ["input_validator_flags: { name: v, flags: a }", ["a"]],
  ["input_validator_flags: [{ name: w, flags: a }, { flags: b }]", ["b"]],
])("the arguments in %j", async (yaml, flags) => {
  const files = { ...withValidators("v.py"), "data/secret/testdata.yaml": yaml };
  expect((await readPackage(kattis, files)).settings.validatorFlags).toEqual(
    flags && { cases: flags },
  );
});

test("arguments are stored by folder, and by case where they differ", async () => {
  const { settings } = await readPackage(kattis, {
    ...withValidators("v.py"),
    "data/testdata.yaml": "input_validator_flags: all",
    ...under("data/secret", {
      ...empty("group.in group.ans small/1.in small/1.ans small/2.in small/2.ans"),
      "group/testdata.yaml": 'input_validator_flags: ""',
      "small/testdata.yaml": "input_validator_flags: small",
    }),
  });
  expect(settings.validatorFlags).toEqual({
    samples: ["all"],
    "cases/group": ["all"],
    "cases/group/2": [],
    "cases/small": ["small"],
  });
});

test.each([
  [
    '<test group="big"/>',
    "v.py",
    { samples: ["--testset", "tests"], cases: ["--testset", "tests", "--group", "big"] },
  ],
  ["<test/>", "v.py", undefined],
  ['<test group="big"/>', "V.java", undefined],
])("Polygon's %s with %s", async (element, path, flags) => {
  const xml = POLYGON["problem.xml"]
    .replace("<test/>", element)
    .replace(
      "</assets>",
      `<validators><validator><source path="${path}"/></validator></validators>$&`,
    );
  const { settings } = await readPackage(polygon, { ...POLYGON, "problem.xml": xml, [path]: "" });
  expect(settings.validatorFlags).toEqual(flags);
});
