// What `trial-run.cjs` sees a script do.

import { join } from "node:path";
import { SCRIPTS_DIR } from "../scripts/paths";
import { start } from "./support/processes";
import { folder } from "./support/workspace";

describe("the trial run", () => {
  /** The names of what it saw. The script's first line stands for what it imports. */
  async function watch(imported, own, readsStdin = true) {
    const { root, path, read } = folder({
      "role.cjs": `const fs = require("fs"); ${imported}\n${own}`,
    });
    const settings = {
      inputs: ["a.in", "b.in"],
      readsStdin,
      ownFromLine: 2,
      reportPath: path("seen"),
    };
    const args = ["--require", join(SCRIPTS_DIR, "roles", "trial-run.cjs"), path("role.cjs")];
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
    ["exports.a = 1; process.exitCode = 0;", "hasExports hasExitCode"],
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
    ["module.exports = () => {}; setTimeout(() => process.exit(), 9000);", "hasDefault hasExports"],
  ])("of %s sees: %s", async (source, seen) => {
    expect(await watch("", source)).toBe(seen);
  });

  test.each([
    ["process.exit();", "", "isAtWork"],
    ["exports.a = 1; process.exit();", "", "hasExports"],
    ["exports.a = 1; fs.readFileSync(0); process.stdin.resume();", "", "hasExports"],
    [
      "exports.a = 1; const f = (n) => (n ? f(n - 1) : process.exit());",
      "f(50);",
      "isAtWork hasExports",
    ],
  ])("of the import %s and then %j sees: %s", async (imported, own, seen) => {
    expect(await watch(imported, own)).toBe(seen);
  });

  test("sees no work in reading standard input, if the role is given nothing there", async () => {
    expect(await watch("", "fs.readFileSync(0); process.stdin.resume();", false)).toBe("");
  });
});
