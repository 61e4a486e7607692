// The line that follows a crash, and says what to write.

import { judgeSum } from "../support/workspace";

const LONG = "const long = Array(1e6).fill(1);\n";
const FS = 'const fs = require("fs");\n';

async function adviceOn(source, settings) {
  const { verdict, message } = await judgeSum({ "solution.ts": source, "problem.json": settings });
  expect(verdict).toBe("RE");
  const [, ...rest] = message.split("\n");
  return rest.filter((line) => !line.startsWith("at ")).join("\n");
}

test.concurrent.each([
  [`${LONG}console.log(Math.max(...long));`, /100,000 arguments/],
  [`${LONG}function f() { return [].push.apply([], long); } f();`, /100,000 arguments/],
  [`${LONG}Math.max(\n...long);`, /100,000 arguments/],
  [`${FS}fs.readFileSync("./dev/stdin");`, /write "\/dev\/stdin"$/],
  [`${FS}fs.readFileSync(__dirname + "/input.txt");`, /no such file, so read standard input/],
  [`${FS}fs.createReadStream("input.txt").resume();`, /no such file/],
  [`${FS}fs.promises.readFile("input.txt");`, /no such file/],
  [`${FS}fs.createWriteStream(process.env.OUTPUT_PATH);`, /use console.log/],
  ["const n = +readline();", /import { readLine as readline } from "judgepack\/lib"$/],
  ["print(1);", /import { print } from/],
  ['write("1");', /process.stdout.write/],
  ['Deno.readTextFileSync("/dev/stdin");', /install Deno and set "engine": "deno"/],
  ['import "fs"; for (x of [1]);', /"let x".*strict mode/],
  ['import "fs"; [a, b] = [1, 2];', /"let a".*strict mode/],
  ['import "fs"; total = 1;', /"let total"/],
  ['import { createRequire } from "module";\ncreateRequire(import.meta.url)("./a");', /use import/],
  ["process.stdin._handle.setBlocking(true);", /_handle\?\./],
  ["console.log(total == 1);", /^$/],
  ["readline.createInterface();", /^$/],
  ["helper();", /^$/],
  [`${FS}fs.readFileSync();`, /^$/],
])("%s", async (source, advice) => {
  expect(await adviceOn(source, { node: 16 })).toMatch(advice);
});

test.concurrent.each([
  ["const f = (n) => 1 + f(n); f(1);", {}, /^if the recursion.* set "stackMb": 256/],
  ["const f = (...args) => 1 + f(...args); f(1);", { stackMb: 2 }, /^if the recursion.* raise/],
  [
    "const f = (a) => 1 + g(...a);\nconst g = (...a) => 1 + f([...a]); f([1]);",
    { stackMb: 2 },
    /^if the recursion/,
  ],
  ['process.chdir("/");', { stackMb: 8 }, /"stackMb" runs/],
  [`${FS}fs.readFileSync("b.in");`, { inputFile: "a.in" }, /^this problem's input is in a.in$/],
  ["Math.future();", { node: 99 }, /for what Node 99 adds, use --runtime$/],
])("%s with %j", async (source, settings, advice) => {
  expect(await adviceOn(source, settings)).toMatch(advice);
});
