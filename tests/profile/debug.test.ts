import { generatedPositionFor, LEAST_UPPER_BOUND, TraceMap } from "@jridgewell/trace-mapping";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { attach } from "../support/debugger";
import { expectSetupError, judgepack, startJudgepack, until } from "../support/processes";
import { sumFolder } from "../support/workspace";

const solution = (more = "") => `import { print, readNumber } from "judgepack/lib";
interface Pair { first: number; second: number }
function add(pair: Pair): number {
  const total = pair.first + pair.second;
  return total;
}
print(add({ first: readNumber(), second: readNumber() }));
${more}`;

/** Does what an editor does: finds the line through the source map, and runs up to it. */
async function stopAtBreakpoint(files, breakLine = 5) {
  const workspace = sumFolder({ "solution.ts": solution(), ...files });
  const args = ["run", "sum", "1", "--inspect", "--port", "0"];
  const { seen, done } = startJudgepack(workspace.root, args);
  await until(() => seen.stderr.includes("\n"));
  const port = /^Waiting for a debugger on 127\.0\.0\.1:(\d+)/.exec(seen.stderr)[1];
  const client = await attach(port);
  await client.call("Debugger.enable");
  await client.call("Runtime.runIfWaitingForDebugger");
  await client.event("Debugger.paused");
  const { scriptId, sourceMapURL } = await client.event("Debugger.scriptParsed", ({ url }) =>
    url.endsWith("solution.cjs"),
  );
  const map = new TraceMap(Buffer.from(sourceMapURL.split(",")[1], "base64").toString());
  const source = pathToFileURL(workspace.path("problems/sum/solution.ts")).href;
  const wanted = { source, line: breakLine, column: 0, bias: LEAST_UPPER_BOUND };
  const { line, column } = generatedPositionFor(map, wanted);
  const location = { scriptId, lineNumber: line - 1, columnNumber: column };
  await client.call("Debugger.setBreakpoint", { location });
  await client.call("Debugger.resume");
  const [{ callFrameId }] = (await client.event("Debugger.paused")).callFrames;
  return {
    map,
    port,
    evaluate: async (expression) =>
      (await client.call("Debugger.evaluateOnCallFrame", { callFrameId, expression })).result.value,
    finish() {
      client.detach();
      return done;
    },
  };
}

test("stops in solution.ts, listens on 127.0.0.1 only, and maps to real files", async () => {
  const { evaluate, finish, map, port } = await stopAtBreakpoint({});
  expect(await evaluate("total")).toBe(3);
  expect(await evaluate('process.mainModule.require("inspector").url()')).toContain(
    `ws://127.0.0.1:${port}/`,
  );
  expect(map.sources.filter((url) => !existsSync(new URL(url)))).toEqual([]);
  expect(await finish()).toMatchObject({ code: 0, stdout: "3\n" });
});

test("stops on a script's very first statement", async () => {
  const files = { "solution.ts": "var seen = 1;\nconsole.log(seen);" };
  const { evaluate, finish } = await stopAtBreakpoint(files, 1);
  expect(await evaluate("typeof seen")).toBe("undefined");
  expect(await finish()).toMatchObject({ code: 0, stdout: "1\n" });
});

test.each([
  ["stackMb", "const depth = (n) => n && depth(n - 1) + 1; depth(3e5);", { stackMb: 128 }],
  ["a minified bundle", `let ${"a".repeat(20_000)} = add;`, { sourceLimitKb: 16 }],
])("breakpoints work with %s", async (_, more, config) => {
  const files = { "solution.ts": solution(more), "problem.json": config };
  const { evaluate, finish } = await stopAtBreakpoint(files);
  expect(await evaluate("total")).toBe(3);
  expect(await finish()).toMatchObject({ code: 0, stdout: "3\n" });
});

test("an interactive problem may stay paused for longer than any limit", async () => {
  const { finish } = await stopAtBreakpoint({
    "problem.json": { timeLimitMs: 1, memoryLimitMb: 1 },
    "interactor.cjs": `const fs = require("fs"), reply = Buffer.alloc(1);
      fs.writeSync(1, "20 30\\n");
      fs.readSync(0, reply);
      process.exitCode = String(reply) === "5" ? 0 : 1;`,
  });
  await sleep(4000);
  const { code, stdout, stderr } = await finish();
  expect(stdout).toContain("50");
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/AC\n$/) });
});

test("a port in use gets one line, and --port alone asks for a debugger", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const result = await judgepack(sumFolder().root, ["run", "sum", "1", "--port", `${port}`]);
  server.close();
  expectSetupError(result, new RegExp(`port ${port} is in use; name another with --port`));
});
