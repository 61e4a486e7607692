import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { startServer } from "../../../scripts/scaffold/browser/server";
import {
  expectSetupError,
  judgepack,
  runScript,
  startJudgepack,
  until,
} from "../../support/processes";
import { folder } from "../../support/workspace";

const { root, path, read, write, has } = folder();
const list = (name) => readdirSync(path(name)).filter((file) => !file.startsWith("."));
let listener, port;

beforeAll(async () => {
  listener = startJudgepack(root, ["listen", "--port", "0"]);
  await until(() => listener.seen.stdout.includes("Listening"));
  port = /127\.0\.0\.1:(\d+)/.exec(listener.seen.stdout)[1];
});

function send(body, { headers = {}, method = "POST" } = {}) {
  const usual = { "Content-Type": "application/json", Origin: "chrome-extension://abcdef" };
  return new Promise((resolve, reject) => {
    request(
      { host: "127.0.0.1", port, method, headers: { ...usual, ...headers } },
      async (response) => {
        resolve({
          status: response.statusCode,
          text: Buffer.concat(await response.toArray()).toString(),
        });
      },
    )
      .on("error", reject)
      .end(typeof body === "string" ? body : JSON.stringify(body));
  });
}

const samples = (...inputs) => inputs.map((input) => ({ input, output: `${input}!` }));

function problem(fields) {
  const usual = {
    group: "Round",
    timeLimit: 1500,
    memoryLimit: 512,
    tests: samples("1"),
    testType: "single",
  };
  return {
    name: "A",
    input: { type: "stdin" },
    output: { type: "stdout" },
    batch: { id: "b", size: 1 },
    ...usual,
    ...fields,
  };
}

test("a contest arrives as a burst", async () => {
  const letters = [..."ABCDEFGH"];
  const url = (letter) => `https://codeforces.com/contest/10/problem/${letter}`;
  const replies = await Promise.all(
    letters.map((name) => send(problem({ name, url: url(name), tests: samples(name, "x\r\ny") }))),
  );
  expect(replies.map(({ status }) => status)).toEqual(letters.map(() => 200));
  expect(
    letters.map((letter) => read(`problems/cf-10${letter.toLowerCase()}/samples/1.ans`)),
  ).toEqual(letters.map((letter) => `${letter}!\n`));
  expect(read("problems/cf-10a/samples/2.in")).toBe("x\ny\n");
  expect(JSON.parse(read("problems/cf-10c/problem.json"))).toEqual({
    title: "C",
    url: url("C"),
    timeLimitMs: 1500,
    memoryLimitMb: 512,
    node: 15,
  });
  expect(has("tsconfig.json")).toBe(true);
});

test("receiving again refreshes the samples and loses nothing of the user's", async () => {
  await send(
    problem({ url: "https://codeforces.com/contest/20/problem/A", tests: samples("1", "2", "3") }),
  );
  const mine = ["solution.ts", "problem.json", "cases/1.in", "samples/own.in", "samples/4.in"];
  for (const name of [...mine, "samples/2.ans"]) write(`problems/cf-20a/${name}`, "mine");

  const { text } = await send(
    problem({ url: "https://codeforces.com/problemset/problem/20/A", tests: samples("a", "b") }),
  );
  expect(text).toMatch(/^refreshed problems\/cf-20a[^]*kept as .*2.ans.bak/);
  expect(list("problems/cf-20a/samples")).toEqual([
    "1.ans",
    "1.in",
    "2.ans",
    "2.ans.bak",
    "2.in",
    "2.in.bak",
    "4.in",
    "own.in",
  ]);
  expect(["1.in", "2.ans"].map((name) => read(`problems/cf-20a/samples/${name}`))).toEqual([
    "a\n",
    "b!\n",
  ]);
  for (const name of [...mine, "samples/2.ans.bak"])
    expect(read(`problems/cf-20a/${name}`)).toBe("mine");
});

test("a folder made by new is filled in, and not doubled", async () => {
  const url = "https://open.kattis.com/problems/hello";
  await judgepack(root, ["new", url]);
  const settings = () => JSON.parse(read("problems/kattis-hello/problem.json"));
  write("problems/kattis-hello/problem.json", { ...settings(), memoryLimitMb: 300 });
  const { text } = await send(problem({ url, timeLimit: 500, memoryLimit: 64 }));
  expect(text).toMatch(/^refreshed problems\/kattis-hello[^]*"memoryLimitMb" stays 300/);
  expect(list("problems/kattis-hello/samples")).toEqual(["1.ans", "1.in"]);
  expect(settings()).toMatchObject({ title: "A", timeLimitMs: 500, memoryLimitMb: 300, node: 18 });
  await send(problem({ url, timeLimit: 700, interactive: true }));
  expect(settings()).toMatchObject({
    timeLimitMs: 700,
    memoryLimitMb: 300,
    unsupported: "interactive",
  });
  expect(list("problems/kattis-hello/samples")).toEqual(["1.interaction"]);
});

test("the user's input and output move aside together", async () => {
  const url = "https://codeforces.com/contest/30/problem/A";
  await send(problem({ url }));
  for (const name of ["2.in", "2.out"]) write(`problems/cf-30a/samples/${name}`, "mine");
  await send(problem({ url, tests: samples("a", "b") }));
  expect(list("problems/cf-30a/samples").slice(2)).toEqual([
    "2.ans",
    "2.in",
    "2.in.bak",
    "2.out.bak",
  ]);
});

test("a limit that Node cannot meet is pointed out", async () => {
  expect((await send(problem({ name: "tiny", memoryLimit: 32 }))).text).toMatch(
    /Node alone needs.*"memoryLimitMb" to 72/,
  );
});

test("Baekjoon's allowance for Node is applied, and file names are kept", async () => {
  const files = {
    input: { type: "file", fileName: "a.in" },
    output: { type: "file", fileName: "a.out" },
  };
  await send(problem({ url: "https://www.acmicpc.net/problem/1", ...files }));
  const settings = JSON.parse(read("problems/boj-1/problem.json"));
  expect(settings).toMatchObject({
    timeLimitMs: 6500,
    memoryLimitMb: 1024,
    inputFile: "a.in",
    outputFile: "a.out",
  });
  expect(settings.unsupported).toBeUndefined();
});

test("different problems never share a folder", async () => {
  write("problems/求和/solution.ts", "mine");
  const folderOf = async (name, url) =>
    /problems\/([^:]+)/.exec((await send(problem({ name, url }))).text)[1];
  expect(await folderOf("求和", "https://example.com/1")).toBe("求和-2");
  expect(await folderOf("求和", "https://example.com/2")).toBe("求和-3");
  expect(await folderOf("求和!", "https://example.com/2")).toBe("求和-4");
  expect(await folderOf("求和", "https://example.com/1")).toBe("求和-2");
});

test("a name is only text", async () => {
  const name = "../../x */\nthrow 1 //\u2028throw 2 //\rthrow 3\x1b[2J";
  const id = "x-throw-1-throw-2-throw-3-2j";
  const { text } = await send(problem({ name, url: "https://example.com/\nthrow 4" }));
  expect(text).toMatch(new RegExp(`^created problems/${id}: [^\x1b\n]*\n$`));
  expect((await judgepack(root, ["build", id])).code).toBe(0);
  expect(await runScript(path(`dist/${id}.js`), "")).toEqual({ code: 0, stdout: "", stderr: "" });
});

test.each([
  ["guess", { interactive: true }, "is interactive"],
  ["cows", { input: { type: "file", fileName: "../cows.in" } }, "reads or writes files"],
])("%s is said not to be judged", async (name, fields, reason) => {
  expect((await send(problem({ name, ...fields }))).text).toContain(reason);
  expect(await judgepack(root, ["test", name])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(reason),
  });
});

const refused = problem({ name: "refused" });
const oversized = JSON.stringify({ ...refused, group: "x".repeat(17 << 20) });

test.each([
  ["a web page", refused, { headers: { Origin: "https://example.com" } }, 403, /web pages/],
  ["a sandboxed page", refused, { headers: { Origin: "null" } }, 403, /web pages/],
  ["another host name", refused, { headers: { Host: "example.com" } }, 403, /Host/],
  ["a form", refused, { headers: { "Content-Type": "text/plain" } }, 415, /application\/json/],
  ["a GET", "", { method: "GET" }, 405, /POST/],
  ["broken JSON", "{", {}, 400, /not JSON/],
  ["a missing field", { name: "refused" }, {}, 400, /tests is missing/],
  [
    "a mistyped field",
    { ...refused, tests: [{ input: 1, output: "" }] },
    {},
    400,
    /tests.0.input should be string/,
  ],
  ["a negative limit", { ...refused, timeLimit: -1 }, {}, 400, /timeLimit should be >=0/],
  ["a huge limit", { ...refused, memoryLimit: 1e300 }, {}, 400, /memoryLimit should be <=/],
  ["a long name", { ...refused, name: "x".repeat(1001) }, {}, 400, /name should be <=1000/],
  ["a long link", { ...refused, url: "x".repeat(4001) }, {}, 400, /url should be <=4000/],
  [
    "a flood of samples",
    { ...refused, tests: samples(..."x".repeat(1001)) },
    {},
    400,
    /tests should/,
  ],
  ["broken JSON with a terminal code", "\x1b[2J\nx", {}, 400, /^[^\x1b\n]*\n$/],
  ["a large body", oversized, {}, 413, /over 16 MB/],
  [
    "a large body of unstated length",
    oversized,
    { headers: { "Transfer-Encoding": "chunked" } },
    413,
    /over 16 MB/,
  ],
])("%s is refused, and serving goes on", async (_, body, options, status, reason) => {
  const reply = await send(body, options);
  expect(reply).toEqual({ status, text: expect.stringMatching(reason) });
  await until(() => listener.seen.stderr.includes(`refused a request: ${reply.text}`));
  expect(has("problems/refused")).toBe(false);
  expect((await send(problem({ name: "fine" }))).status).toBe(200);
});

test("a body that is announced as large is refused before it is sent", async () => {
  const headers = { "Content-Type": "application/json", "Content-Length": 17 << 20 };
  const pending = request({ host: "127.0.0.1", port, method: "POST", headers });
  pending.flushHeaders();
  const [response] = await once(pending, "response");
  pending.destroy();
  expect(response.statusCode).toBe(413);
});

test.each([
  { Origin: "moz-extension://abcdef" },
  { Origin: "safari-web-extension://abcdef" },
  { Host: "localhost" },
  { Host: "[::1]:10043" },
  { "Content-Type": "Application/JSON; charset=utf-8" },
])("a request with %j is accepted", async (headers) => {
  expect((await send(problem({ name: "fine" }), { headers })).status).toBe(200);
});

test("a script may send a problem, and it goes to the workspace above", async () => {
  const { path, has } = folder({ "problems/a/solution.ts": "" });
  const { seen } = startJudgepack(path("problems/a"), ["listen", "--port", "0"]);
  await until(() => seen.stdout.includes("Listening"));
  const reply = await fetch(/http:\/\/[\d.]+:\d+/.exec(seen.stdout)[0], {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: `\ufeff${JSON.stringify({ name: "B", tests: samples("1", "2") })}`,
  });
  const report = "created ../b: B (2 samples)\n";
  expect(await reply.text()).toBe(report);
  await until(() => seen.stdout.endsWith(report));
  expect(has("problems/b/solution.ts")).toBe(true);
});

test("a taken port is named", async () => {
  expectSetupError(
    await judgepack(root, ["listen", "--port", port]),
    new RegExp(`port ${port} is taken`),
  );
});

test("it listens on loopback only", async () => {
  const server = await startServer(0, {});
  expect(server.address().address).toBe("127.0.0.1");
  server.close();
});
