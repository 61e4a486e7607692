// What `trial-run.cjs` sees a script do.

import { join } from "node:path";
import { SCRIPTS_DIR } from "../../scripts/base/paths";
import { start } from "../support/processes";
import { folder } from "../support/workspace";

describe("the trial run", () => {
  /** The names of what it saw. The script's first line stands for what it imports. */
  async function watch(imported, own, more = {}) {
    const { root, path, read } = folder({
      "role.cjs": `const fs = require("fs"); ${imported}\n${own}`,
      "reads.cjs": 'require("fs").readFileSync(0);',
    });
    const settings = {
      inputs: ["a.in", "b.in"],
      readsStdin: true,
      ownLines: [2, 2],
      reportPath: path("seen"),
      ...more,
    };
    const args = [
      "--require",
      join(SCRIPTS_DIR, "roles", "trial-run.cjs"),
      path("role.cjs"),
      "given/b.in",
      "given/a.in",
    ];
    const env = { JUDGEPACK_WATCH: JSON.stringify(settings) };
    const { stdout } = await start(process.execPath, args, { cwd: root, env }).done;
    const seen = JSON.parse(read("seen"));
    return [...Object.keys(seen).filter((name) => seen[name]), ...(stdout ? [stdout] : [])].join(
      " ",
    );
  }

  test.each([
    ["module.exports = () => {};", "hasDefault hasExports"],
    ["exports.default = 1;", "hasDefault hasExports"],
    ["module.exports = Promise.resolve();", "hasDefault hasExports"],
    ["process.exitCode = 0;", "hasExitCode"],
    ["exports.a = 1; process.exitCode = 0;", "hasExports"],
    ["exports.a = 1; process.exitCode = 1;", "hasExports hasExitCode"],
    ["exports.a = 1; process.exit();", "hasExports"],
    ['exports.a = 1; process.exit("0");', "hasExports"],
    ["exports.a = 1; process.exit(2);", "isAtWork hasExports"],
    ["exports.a = 1; process.exitCode = 2; process.exit();", "isAtWork hasExports hasExitCode"],
    ['exports.a = 1; require("./reads.cjs");', "isImportAtWork hasExports"],
    ["exports.a = 1; fs.fstatSync(0);", "hasExports"],
    ...[
      "fs.existsSync(process.argv[2]);",
      "fs.promises.stat(process.argv[2]);",
      'require("child_process").spawnSync("cat", ["--", process.argv[2]]);',
      'require("child_process").execSync(`cat ${process.argv[2]} -`);',
    ].map((source) => [`module.exports = () => {}; ${source}`, "isAtWork hasDefault hasExports"]),
    ['require("child_process").execSync("exit 0", { env: Object.create(null) });', ""],
    ["null.x;", "hasExitCode"],
    ['process.on("uncaughtException", () => {}); null.x;', "hasExitCode"],
    [
      'fs.readFileSync(__filename); fs.readFile(Buffer.from("x"), () => {}); fs.existsSync("a.in");',
      "",
    ],
    ['fs.readFileSync("some/a.in"); fs.writeSync(1, "went on");', "isAtWork"],
    ['fs.promises.open("b.in");', "isAtWork"],
    ['fs.createReadStream("", { fd: 0 });', "isAtWork"],
    ...["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"].map((name) => [
      `fs.openSync("${name}");`,
      "isAtWork",
    ]),
    ["fs.readFileSync(process.stdin.fd);", "isAtWork"],
    ["exports.a = 1; process.stdin.resume();", "isAtWork hasExports"],
    ['process.exit(); fs.writeSync(1, "went on");', "isAtWork"],
    ["setTimeout(() => process.exit(), 1100);", "isAtWork"],
    ["exports.default = 1; process.exit(1);", "hasDefault hasExports"],
    ['exports.default = 1; setTimeout(() => fs.openSync("a.in"), 9000);', "hasDefault hasExports"],
  ])("of %s sees: %s", async (source, seen) => {
    expect(await watch("", source)).toBe(seen);
  });

  test.each([
    ["process.exit();", "", ""],
    ["process.exit(1);", "", "isAtWork"],
    ["exports.a = 1; process.exit();", "", "hasExports"],
    ["exports.a = 1; fs.readFileSync(0); process.stdin.resume();", "", "isImportAtWork hasExports"],
    [
      "exports.a = 1; const f = (n) => (n ? f(n - 1) : process.exit(1));",
      "f(50);",
      "isAtWork hasExports",
    ],
    ["exports.a = 1; process.exit(1);", "", "hasExports"],
    ["exports.a = 1; fs.readFileSync(0); null.x;", "", "isImportAtWork hasExports"],
    ["exports.a = 1; fs.readFileSync(0);", "throw null;", "isImportAtWork hasExports hasExitCode"],
    ["exports.a = 1; (() => { process.exit(1);", "\n})();", "hasExports"],
    ["exports.a = 1; null.x;", "", "hasExports hasExitCode"],
    ["exports.a = 1; fs.readFileSync(0);", "null.x;", "isImportAtWork hasExports hasExitCode"],
    [
      "exports.a = 1; fs.readFileSync(0);",
      'throw Error("at __init ");',
      "isImportAtWork hasExports hasExitCode",
    ],
    ["exports.a = 1; fs.readFileSync(0);", "process.exit();", "isAtWork hasExports"],
    ['fs.readFileSync(0); fs.writeSync(1, "went on");', "", "isAtWork"],
    ["exports.a = 1; fs.existsSync(process.argv[2]);", "", "isAtWork hasExports"],
    [
      "exports.default = 1; fs.existsSync(process.argv[2]);",
      "",
      "isImportAtWork hasDefault hasExports",
    ],
  ])("of the import %s and then %j sees: %s", async (imported, own, seen) => {
    expect(await watch(imported, own)).toBe(seen);
  });

  test.each([
    ["fs.readFileSync(0);", "exports.a = 1;", "isImportAtWork hasExports"],
    ["fs.readFileSync(0);", "", "isAtWork isImportAtWork"],
    ["fs.readFileSync(0); null.x;", "", "isImportAtWork"],
    ["process.exit(1);", "", ""],
    ["", "process.exit(0);", ""],
    ["", "setImmediate(() => process.exit(0));", "isAtWork"],
    ...["__require", "__require2", "__init", "__init2"].map((loader) => [
      `function ${loader}() { fs.readFileSync(0); }`,
      `${loader}(); exports.a = 1;`,
      "isImportAtWork hasExports",
    ]),
  ])("of the import %j and then %j, which may export, sees: %s", async (imported, own, seen) => {
    expect(await watch(imported, own, { mayExport: true })).toBe(seen);
  });

  test("takes every line of a file that is not bundled for its own", async () => {
    const seen = await watch("exports.a = 1; fs.readFileSync(0);", "", { ownLines: undefined });
    expect(seen).toBe("isAtWork hasExports");
  });

  test("sees no work in reading standard input, if the role is given nothing there", async () => {
    expect(
      await watch("", "fs.readFileSync(0); process.stdin.resume();", { readsStdin: false }),
    ).toBe("");
  });
});
