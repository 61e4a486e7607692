// Whatever way a run ends, no process is left.

import { readdirSync, renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, judgepack, KEEP_OPEN, startJudgepack, until } from "../support/processes";
import { testWith } from "../support/tools";
import { SUM, sumFolder } from "../support/workspace";

/** A solution that starts a child, notes both process ids, and then does `ending`. */
function spawner(ending, { timeLimitMs = 600_000, options = {} } = {}) {
  const workspace = sumFolder({ "problem.json": { timeLimitMs } });
  workspace.write(
    "problems/sum/solution.ts",
    `const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 6e5)"], ${JSON.stringify(options)});
     require("fs").writeFileSync(${JSON.stringify(workspace.path("pids"))}, process.pid + " " + child.pid);
     ${ending}`,
  );
  const pids = () => (workspace.has("pids") ? workspace.read("pids").split(" ") : []);
  const expectAllGone = async () => {
    expect(pids()).toHaveLength(2);
    await until(() => !pids().some(isRunning));
  };
  return {
    ...workspace,
    expectAllGone,
    hasStarted: () => pids().length === 2 && pids().every(isRunning),
  };
}

test.each([
  ["an endless loop with a child", "for (;;);", {}, "TLE"],
  ["an endless loop with a child in its own group", "for (;;);", { detached: true }, "TLE"],
  [
    "an exit while a child holds the output open",
    "console.log(3); process.exit();",
    { stdio: "inherit" },
    "AC",
  ],
])("%s", async (_, ending, options, verdict) => {
  const { root, expectAllGone } = spawner(ending, { timeLimitMs: 700, options });
  expect((await judgepack(root, ["test"])).stdout).toContain(`1 ${verdict}`);
  await expectAllGone();
});

testWith("linux")("a child in its own group goes, though its parent went first", async () => {
  const { root, read, write, expectAllGone } = spawner("setTimeout(process.exit, 2000);", {
    options: { detached: true },
  });
  const parent = JSON.stringify(read("problems/sum/solution.ts"));
  write(
    "problems/sum/solution.ts",
    `require("child_process").spawnSync(process.execPath, ["-e", ${parent}]);
     setTimeout(() => console.log(3), 500);`,
  );
  expect((await judgepack(root, ["test"])).stdout).toContain("1 AC");
  await expectAllGone();
});

testWith("unix").each([
  ["test", "SIGINT", 130],
  ["run", "SIGINT", 130],
  ["test", "SIGKILL", null],
])("%s ended by %s", async (command, signal, code) => {
  const { root, path, write, hasStarted, expectAllGone } = spawner("for (;;);");
  write("tmp/mine", "");
  const { child, done } = startJudgepack(root, [command, "sum"], { env: { TMPDIR: path("tmp") } });
  await until(hasStarted);
  child.kill(signal);
  expect(await done).toMatchObject({ code, stderr: "" });
  await expectAllGone();
  await until(() => readdirSync(path("tmp")).length === 1);
});

test("--watch drops an outdated run, outlives a broken problem.json, and judges each save", async () => {
  const { root, write, hasStarted, expectAllGone } = spawner("for (;;);");
  const { child, seen, done } = startJudgepack(root, ["test", "--watch"]);
  await until(hasStarted);
  write("problems/sum/solution.ts", "console.log(4)");
  await until(() => seen.stdout.includes("1 WA"));
  await expectAllGone();
  write("problems/sum/problem.json", "{");
  await until(() => seen.stderr.includes("cannot be read as JSON"));
  write("problems/sum/solution.ts", SUM);
  write("problems/sum/problem.json", {});
  await until(() => seen.stdout.includes("1 AC"));
  child.kill("SIGINT");
  expect((await done).stdout).not.toMatch(/TLE|RE/);
});

test("--watch follows imports and a folder that is put back, and ignores a checker's log", async () => {
  const { root, path, write } = sumFolder({
    "solution.ts": 'import { n } from "../../shared/n"; console.log(n);',
    "checker.js": `const fs = require("fs"); fs.appendFileSync("log.txt", "x");
      process.exit(Number(fs.readFileSync(process.argv[3])) === 3 ? 0 : 1);`,
  });
  const { seen } = startJudgepack(root, ["test", "--watch"]);
  const verdicts = () => seen.stdout.match(/(?<=1 case: 1 )\w+/g)?.join(" ");
  await until(() => verdicts() === "CE");
  write("shared/n.ts", "export const n = 3;");
  await until(() => verdicts() === "CE AC");
  await sleep(1000);
  renameSync(path("problems/sum"), path("aside"));
  await until(() => seen.stderr.includes("the folder of sum is missing"));
  write("aside/solution.ts", "console.log(4)");
  renameSync(path("aside"), path("problems/sum"));
  await until(() => verdicts() === "CE AC WA");
});

test("a role that reads standard input does not hang on ours", async () => {
  const { root } = sumFolder({
    "generator.ts": 'export default ({ fc }) => ({ one: fc.constant("1 2") });',
    "brute.ts": 'export default () => require("fs").readFileSync(0, "utf8") + "3";',
  });
  expect((await judgepack(root, ["stress", "--runs", "1"], { input: KEEP_OPEN })).code).toBe(0);
});
