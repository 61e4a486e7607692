// The library as a user meets it: bundled into programs.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as library from "../../scripts/library";
import { LIBRARY_DIR, PACKAGE_DIR } from "../../scripts/base/paths";
import { buildBundle } from "../../scripts/bundle/bundle";
import { findTypeErrors } from "../../scripts/program/typecheck";
import { assertAccepted } from "../support/pack";
import { judgepack } from "../support/processes";
import { judgeSum, sumFolder, sumProblem } from "../support/workspace";

const read = (...path) => readFileSync(join(PACKAGE_DIR, ...path), "utf8");
const PROGRAMS = ["tests", "library-checker"];
const TOPICS = readdirSync(LIBRARY_DIR).filter((name) => !name.endsWith(".ts"));
const PAGES = readdirSync(join(PACKAGE_DIR, "docs", "library"));
const CASES = JSON.parse(read(...PROGRAMS, "cases.json"));

test.each(readdirSync(join(PACKAGE_DIR, ...PROGRAMS)).filter((name) => name.endsWith(".ts")))(
  "%s solves its small case",
  async (name) => {
    const [input, answer] = CASES[name.replace(".ts", "")];
    assertAccepted(
      await judgeSum({
        "solution.ts": read(...PROGRAMS, name),
        "samples/1.in": input,
        "samples/1.ans": answer,
      }),
    );
  },
);

describe("the examples in the docs", () => {
  // In an example, "// > 1 2" after a statement is a line that it prints, and "// < 3" is input.
  const examples = [read("README.md"), ...PAGES.map((page) => read("docs", "library", page))]
    .flatMap((page) => [...page.matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => code))
    .filter((code) => code.includes("judgepack/lib"));
  const marked = (code, mark) =>
    [...code.matchAll(new RegExp(`// ${mark} (.*)`, "g"))].map(([, line]) => `${line}\n`).join("");

  test.each(examples.map((code, index) => [index, code]))(
    "example %i prints what it says",
    async (_, code) => {
      expect(marked(code, ">")).not.toBe("");
      assertAccepted(
        await judgeSum({
          "solution.ts": code,
          "samples/1.in": marked(code, "<"),
          "samples/1.ans": marked(code, ">"),
        }),
      );
    },
  );

  test("they type-check in a workspace that has nothing installed", async () => {
    // Checking them as one solution reads the library once.
    const { root } = sumFolder({
      ...Object.fromEntries(examples.map((code, index) => [`example-${index}.ts`, code])),
      "solution.ts": examples.map((_, index) => `import "./example-${index}";`).join("\n"),
      "problem.json": { sourceLimitKb: 512 },
    });
    expect(await judgepack(root, ["check"])).toMatchObject({
      code: 0,
      stdout: "sum: no errors for Node 12\n",
    });
  });

  test.each(TOPICS)("the page on %s names each of its exports", async (topic) => {
    const page = read("docs", "library", `${topic}.md`);
    const names = Object.keys(await import(`../../scripts/library/${topic}`));
    expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
  });
});

test("a bundle holds only what it uses, and names no folder", async () => {
  const { code } = await buildBundle(
    sumProblem({ "solution.ts": 'import { Dsu, Heap } from "judgepack/lib"; new Dsu(1);' }),
  );
  expect(code.match(/^\/\/ \S+\.ts$/gm)).toEqual([
    "// judgepack:lib/checks.ts",
    "// judgepack:lib/graphs/dsu.ts",
    "// solution.ts",
  ]);
});

describe("a topic's subpath", () => {
  test("gives the same things as the whole library, and together they give all of it", async () => {
    const source = `import * as all from "judgepack/lib";
      ${TOPICS.map((topic) => `import * as ${topic} from "judgepack/lib/${topic}";`).join("\n")}
      const parts = [${TOPICS}].flatMap((topic) => Object.entries(topic));
      console.log(new Map(parts.filter(([name, value]) => (all as any)[name] === value)).size);`;
    const files = {
      "solution.ts": source,
      "samples/1.ans": `${Object.keys(library).length}`,
      "problem.json": { sourceLimitKb: 512 },
    };
    assertAccepted(await judgeSum(files));
    expect(findTypeErrors(sumProblem(files))).toEqual([]);
  });

  test.each(["graph", "graphs/graph", "../cli", ""])('"%s" is refused by name', async (topic) => {
    const problem = sumProblem({ "solution.ts": `import "judgepack/lib/${topic}";` });
    await expect(buildBundle(problem)).rejects.toThrow(
      `the library has no "${topic}". It has arrays, containers`,
    );
  });
});

test("all of it builds for Node 12", async () => {
  const source = 'import * as all from "judgepack/lib"; console.log(Object.keys(all).length);';
  assertAccepted(
    await judgeSum({
      "solution.ts": source,
      "samples/1.ans": `${Object.keys(library).length}`,
      "problem.json": { sourceLimitKb: 512 },
    }),
  );
});

test("an error in the library names the caller's line", async () => {
  const { message } = await judgeSum({
    "solution.ts": 'import { Heap } from "judgepack/lib";\nnew Heap().pop();',
  });
  expect(message).toBe("RangeError: the heap is empty\nat solution.ts:2: new Heap().pop();");
});

describe("the library's own readers", () => {
  const run = (body, input) =>
    judgeSum({
      "solution.ts": `import * as lib from "judgepack/lib"; ${body}`,
      "samples/1.in": input,
      "samples/1.ans": input,
    });

  test("readBigInt64Array takes 64 signed bits, and names a way on past them", async () => {
    const body = "lib.print(lib.readBigInt64Array(2));";
    assertAccepted(await run(body, "-9223372036854775808 9223372036854775807"));
    expect((await run(body, "0 9223372036854775808")).message).toContain(
      "9223372036854775808 is past 64 signed bits: read into an array with readBigInt",
    );
  });

  test("readColumns takes any number, and no rows", async () => {
    const body =
      "lib.print(lib.readColumns(0, 3).flat(), lib.transpose(lib.readColumns(2, 2)).flat());";
    assertAccepted(await run(body, "1 -0.5 9007199254740991 4"));
  });
});
