// Roles that are compiled, and the cache that keeps them.

import { chmodSync, readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { findCompiler } from "../../scripts/program/cpp";
import { judgepack, startJudgepack, until } from "../support/processes";
import { testWith } from "../support/tools";
import { judgeSum, sumFolder } from "../support/workspace";

// A shell script counts the calls to the compiler.
const withCpp = testWith("g++", "unix");

/** A workspace with a cache of its own, and a g++ that counts its calls and then runs `after`. */
function workspace(files, after = "") {
  // These checkers only say which header they were built with.
  const made = sumFolder({
    ...files,
    "problem.json": { anyOutput: true, ...files["problem.json"] },
  });
  const { root, path, read, write } = made;
  const compiler = `"${findCompiler()[0]}" "$@"; code=$?`;
  write("bin/g++", `#!/bin/sh\necho >> "${path("calls")}"\n${compiler}\n${after}\nexit $code`);
  chmodSync(path("bin/g++"), 0o755);
  write("tmp/.keep", "");
  const env = {
    PATH: `${path("bin")}:${process.env.PATH}`,
    CXX: "g++",
    XDG_CACHE_HOME: path("cache"),
    TMPDIR: path("tmp"),
  };
  /** The verdicts, and how often g++ ran. */
  async function judge() {
    write("calls", "");
    const results = JSON.parse((await judgepack(root, ["test", "--json"], { env })).stdout);
    return `${results.map(({ verdict }) => verdict).join(" ")} ${read("calls").length}`;
  }
  return { ...made, env, judge };
}

describe("the cache", () => {
  withCpp("builds again only when a file that the compiler read has changed", async () => {
    const { judge, write } = workspace({
      "checker.cpp":
        '\ufeff#define PART "my $parts #1/a.h"\n#include PART\nint main() { return CODE; }',
      "my $parts #1/a.h": '#include "../../../rule"',
      "../../rule": "#define CODE 1",
    });
    expect([await judge(), await judge()]).toEqual(["WA 1", "WA 0"]);
    write("rule", "#define CODE 0");
    expect(await judge()).toBe("AC 1");
  });

  withCpp("notices a header that takes the place of another", async () => {
    const { judge, write } = workspace({
      "checker.cpp":
        '#include "stddef.h"\n#ifndef CODE\n#define CODE 0\n#endif\nint main() { return CODE; }',
    });
    expect(await judge()).toBe("AC 1");
    write("problems/sum/stddef.h", "#define CODE 1");
    expect(await judge()).toBe("WA 1");
  });

  withCpp("keeps one source with two problems' headers apart", async () => {
    const checker = '#include "rule.h"\nint main() { return CODE; }';
    const { judge } = workspace({
      "checker.cpp": checker,
      "rule.h": "#define CODE 1",
      "../z/checker.cpp": checker,
      "../z/rule.h": "#define CODE 0",
      "../z/problem.json": { anyOutput: true },
      "../z/solution.ts": "",
      "../z/cases/1.in": "1",
    });
    expect([await judge(), await judge()]).toEqual(["WA AC 2", "WA AC 0"]);
  });

  withCpp("follows the headers of every source in a folder", async () => {
    const { judge, write } = workspace({
      "problem.json": { checker: "check" },
      "check/a.cpp": '#include "a.h"\nint code() { return CODE; }',
      "check/a.h": "#define CODE 1",
      "check/b.cpp": "int code(); int main() { return code(); }",
    });
    expect(await judge()).toBe("WA 1");
    write("problems/sum/check/a.h", "#define CODE 0");
    expect(await judge()).toBe("AC 1");
  });

  withCpp("does not keep a build whose header was saved while it ran", async () => {
    const { judge } = workspace(
      { "checker.cpp": '#include "a.h"\nint main() { return CODE; }', "a.h": "#define CODE 0" },
      'sleep 0.1; echo "#define CODE 1" > a.h',
    );
    expect([await judge(), await judge()]).toEqual(["AC 1", "WA 1"]);
  });

  withCpp("builds a damaged entry again", async () => {
    const { judge, path } = workspace({ "checker.cpp": "int main() { return 1; }" });
    const cachedFiles = (pattern) =>
      readdirSync(path("cache"), { recursive: true })
        .map((name) => path(`cache/${name}`))
        .filter((file) => pattern.test(file) && statSync(file).isFile());
    expect(await judge()).toBe("WA 1");
    for (const [pattern, damage] of [
      [/exe$/, (file) => truncateSync(file, 0)],
      [/exe$/, (file) => chmodSync(file, 0o644)],
      [/exe$/, (file) => rmSync(file)],
      [/json$/, (file) => truncateSync(file, 5)],
    ]) {
      cachedFiles(pattern).forEach((file) => damage(file));
      expect(await judge()).toBe("WA 1");
    }
  });

  withCpp("leaves a build where its script ran", async () => {
    const { judge } = workspace({
      "problem.json": { checker: "check" },
      "check/build": `#!/bin/sh\ng++ --version\nprintf '#!/bin/sh\\nexec sh "%s/real"' "$PWD" > run`,
      "check/real": "exit 1",
    });
    expect([await judge(), await judge()]).toEqual(["WA 1", "WA 0"]);
  });
});

withCpp("a command that is stopped while it compiles leaves no files", async () => {
  const { root, path, env, has } = workspace(
    { "checker.cpp": "int main() {}" },
    'touch "$TMPDIR/cc.s" started; sleep 100',
  );
  const { child, done } = startJudgepack(root, ["test"], { env });
  await until(() => has("problems/sum/started"));
  child.kill();
  await done;
  const left = (name) =>
    readdirSync(path(name), { recursive: true }).filter((file) => /cc\.s|exe$/.test(file));
  expect([left("tmp"), left("cache")]).toEqual([[], []]);
});

describe("the dialect", () => {
  const MAIN = "int main() { return 1; }";
  withCpp.each([
    ["checker.c", `#include <math.h>\nvoid *p; int *new; void f() { new = p; } ${MAIN}`, "WA 1"],
    ["checker.c", `namespace a {} ${MAIN}`, "WA 2"],
    ["checker.cpp", "int main() { return auto(1); }", "WA 1"],
    ["checker.cpp", `int concept = 1; ${MAIN}`, "WA 3"],
    ["checker.cpp", `const char *text = u8"a"; ${MAIN}`, "WA 3"],
    ["checker.cpp", `struct A { A() = default; int a; } a{1}; ${MAIN}`, "WA 3"],
    ["checker.cpp", `#include <iostream>\nvoid f(char *s) { std::cin >> s; } ${MAIN}`, "WA 3"],
    [
      "checker.cpp",
      `#include <memory>\nvoid f(std::allocator<int> a, int *p) { a.destroy(p); } ${MAIN}`,
      "WA 3",
    ],
    ["checker.cpp", "int main() { return 1 }", "FAIL 3"],
  ])("%s: %s", async (name, source, result) => {
    expect(await workspace({ [name]: source }).judge()).toBe(result);
  });
});

withCpp("a header that is saved as UTF-16 is named", async () => {
  const { message } = await judgeSum({
    "checker.cpp": '#include "a.h"\nint main() {}',
    "a.h": Buffer.from("\ufeffint a;", "utf16le"),
  });
  expect(message).toMatch(/a\.h:1:1: .*save that file as UTF-8/);
});

testWith("unix")("a folder is built again when one of its files becomes executable", async () => {
  const { root, path } = sumFolder({
    "problem.json": { checker: "v", anyOutput: true },
    "v/run": '#!/bin/sh\ntest -x "$(dirname "$0")/helper"',
    "v/helper": "",
  });
  const judge = async () =>
    (await judgepack(root, ["test"], { env: { XDG_CACHE_HOME: root } })).code;
  expect(await judge()).toBe(1);
  chmodSync(path("problems/sum/v/helper"), 0o755);
  expect(await judge()).toBe(0);
});
