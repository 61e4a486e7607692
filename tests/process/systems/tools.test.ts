// The C++ compiler, Python and engines. Shell scripts stand in for them, and say which one ran.

import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { SCRIPTS_DIR } from "../../../scripts/base/paths";
import { findCompiler } from "../../../scripts/program/cpp";
import { expectSetupError, judgepack } from "../../support/processes";
import { describeWith, testWith } from "../../support/tools";
import { folder, sumFolder } from "../../support/workspace";

function judgeWith(role, programs, env = {}) {
  const { root, path, write } = sumFolder({ [role]: "" });
  for (const [name, script] of Object.entries(programs)) {
    write(`my bin/${name}`, `#!/bin/sh\n${script.replace("BIN", path("my bin"))}`);
    chmodSync(path(`my bin/${name}`), 0o755);
  }
  const CXX = env.CXX?.replace("BIN", path("my bin"));
  return judgepack(root, ["test"], { env: { PATH: path("my bin"), ...env, CXX } });
}

describeWith("linux")("the compiler", () => {
  const each = (names) =>
    Object.fromEntries(
      names.map((name) => [name, 'echo "a:1:1: error: ${0##*/} ran with $1 $2" >&2; exit 1']),
    );

  test.each([
    ["g++", ["c++", "clang++", "g++", "g++-14"], {}],
    ["g++-14", ["clang++", "g++-9", "g++-14", "g++-99x"], {}],
    ["clang++", ["c++", "clang++"], {}],
    ["c++", ["c++"], {}],
    ["g++-14", ["g++", "g++-14"], { JUDGEPACK_SYSTEM: "portable" }],
    ["mine", ["g++", "mine"], { CXX: "mine" }],
    ["mine", ["g++", "mine"], { CXX: "BIN/mine" }],
    ["g++", ["g++"], { CXX: " " }],
  ])("is %s, of %j, with %j", async (name, names, env) => {
    expect((await judgeWith("checker.cpp", each(names), env)).stdout).toContain(
      `error: ${name} ran`,
    );
  });

  test("gets the other words of CXX first", async () => {
    const { stdout } = await judgeWith("checker.cpp", each(["cache"]), {
      CXX: '"BIN/cache" g++ -m64',
    });
    expect(stdout).toContain("cache ran with g++ -m64");
  });

  test.each([
    [each(["g++"]), { CXX: "absent -O3" }, /CXX: there is no program "absent"/],
    [{}, {}, /checker.cpp needs a C\+\+ compiler, which is not installed: install g\+\+/],
    [
      { "g++": "echo 'xcode-select: note: No developer tools were found' >&2; exit 1" },
      { JUDGEPACK_SYSTEM: "portable" },
      /not installed: install one with xcode-select --install/,
    ],
  ])("is missing (%#)", async (programs, env, message) => {
    expectSetupError(await judgeWith("checker.cpp", programs, env), message);
  });
});

describeWith("linux")("Python", () => {
  const version = (number) =>
    `case $2 in *version_info*) echo ${number}; exit;; esac; echo "\${0##*/} ran" >&2; exit 1`;
  const STUB = "echo 'Python was not found' >&2; exit 1";

  test.each([
    ["python3", { python3: version(3), python: version(3) }],
    ["python", { python3: STUB, python: version(3) }],
    ["real", { python: version(2), py: 'test "$1" = -3 && echo "BIN/real"', real: version(3) }],
  ])("is %s (%#)", async (name, programs) => {
    expect((await judgeWith("checker.py", programs)).stdout).toContain(` ${name} ran`);
  });

  test("is missing if none is Python 3", async () => {
    const run = await judgeWith("checker.py", { python3: STUB, python: version(2), py: STUB });
    expectSetupError(run, /checker.py needs Python 3, which is not installed: install python3/);
  });
});

testWith("g++")("the spare bits/stdc++.h has the standard library", () => {
  const { root } = folder({
    "a.cpp":
      "#include <stdc++.h>\nstd::map<int, std::bitset<9>> a; std::mt19937 b; int c = std::gcd(INT_MAX, 2);",
  });
  const [program, ...args] = findCompiler();
  const spare = join(SCRIPTS_DIR, "program", "include", "bits");
  const compile = () =>
    execFileSync(program, [...args, "-std=c++17", "-fsyntax-only", "-I", spare, "a.cpp"], {
      cwd: root,
    });
  expect(compile).not.toThrow();
});

testWith("unix")("figures that an engine does not report are unknown", async () => {
  const engine = '#!/bin/sh\nif [ "$1" = --version ]; then echo v20.0.0; else echo 3; fi';
  const { root, path } = sumFolder({ engine });
  chmodSync(path("problems/sum/engine"), 0o755);
  const run = (...args) =>
    judgepack(root, ["test", ...args], { env: { JUDGEPACK_SYSTEM: "portable" } });
  const runtime = ["--runtime", path("problems/sum/engine")];
  expect((await run(...runtime)).stdout).toMatch(/AC +samples\/1 +\? ms +\? MB/);
  expect(JSON.parse((await run(...runtime, "--json")).stdout)).toMatchObject([
    { verdict: "AC", timeMs: null, memoryMb: null },
  ]);
  expect((await run("--json")).stdout).not.toContain("null");
});
