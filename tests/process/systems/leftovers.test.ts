// On every system, nothing outlives a run. A process shows that it lives by adding to a file.

import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../support/processes";
import { problem } from "./situations";
import { sumOn, TARGETS } from "./targets";

const SLEEP = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);";
const SPIN = "for (const next = Date.now() + 50; Date.now() < next; );";

/** It gives up after two minutes, in case the test fails. */
const beat = (path, pause) =>
  `for (const end = Date.now() + 120000; Date.now() < end; ) { require("fs").appendFileSync(${JSON.stringify(path)}, "."); ${pause} }`;

describe.each(TARGETS)("$name", (target) => {
  /** A solution that starts a child, waits until that beats, and then beats itself or does `ending`. */
  function parent({ options = {}, ending, settings } = {}) {
    const workspace = sumOn(target, {});
    const [own, child] = ["own", "child"].map((name) => target.spell(workspace.path(name)));
    const code = `require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(beat(child, SLEEP))}], ${JSON.stringify(options)});
      while (!require("fs").existsSync(${JSON.stringify(child)})) ${SLEEP}
      ${ending ?? beat(own, SPIN)}`;
    for (const [name, text] of Object.entries(problem(code, { timeLimitMs: 600_000, ...settings })))
      workspace.write(`problems/sum/${name}`, text);
    const beats = () =>
      ["own", "child"].map((name) => workspace.has(name) && workspace.read(name).length);
    async function expectSilence() {
      expect(workspace.has("child")).toBe(true);
      await sleep(1500);
      const before = beats();
      await sleep(1000);
      expect(beats()).toEqual(before);
    }
    return { ...workspace, expectSilence };
  }

  test.concurrent.each([
    ["TLE", "a child", { settings: { timeLimitMs: 2000 } }],
    ["TLE", "a detached child", { settings: { timeLimitMs: 2000 }, options: { detached: true } }],
    [
      "AC",
      "a child that holds the output",
      { ending: "console.log(3); process.exit();", options: { stdio: "inherit" } },
    ],
    [
      "AC",
      "a detached child",
      {
        ending: "console.log(3); setTimeout(process.exit, 500);",
        options: { detached: true },
        settings: { judgeStackMb: 256 },
      },
    ],
  ])("%s with %s", async (verdict, _, plan) => {
    const { run, expectSilence } = parent(plan);
    expect((await run(["test"])).stdout).toContain(`1 ${verdict}`);
    await expectSilence();
  });

  for (const [command, signal, code] of [
    ["test", "SIGINT", 130],
    ["run", "SIGINT", 130],
    ["test", "SIGKILL"],
  ]) {
    (signal === "SIGKILL" || target.canInterrupt ? test.concurrent : test.skip)(
      `${command} ended by ${signal}`,
      async () => {
        const { start, has, expectSilence } = parent();
        const { child, done } = start([command, "sum"]);
        await until(() => has("own"));
        child.kill(signal);
        expect(await done).toMatchObject({ stderr: "", ...(code && { code }) });
        await expectSilence();
      },
    );
  }
});
