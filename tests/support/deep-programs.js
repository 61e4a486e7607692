// Programs that recurse a million frames deep with no setting, in many ways of reading, writing and ending.
// Each is given "21\n", and prints "start" and then 42. Jest runs them on this Node, and .ci/engines on the
// judges' engines.
"use strict";

const DEEP = `const down = (n: number): number => (n === 0 ? 0 : 1 + down(n - 1));
const twice = (text: unknown) => (Number(text) * down(1e6)) / 5e5;
const fs = require("fs");`;
const START = 'console.log("start");';
const LINES = 'const lines = require("readline").createInterface({ input: process.stdin });';
const READ = 'fs.readFileSync(0, "utf8")';

const toTheEnd = {
  text: `${START} console.log(twice(${READ}));`,
  bytes: `${START} const bytes = fs.readFileSync(0); const text = bytes.toString(); bytes.fill(0); console.log(twice(text));`,
  "read-last": `${START} twice(1); console.log(twice(${READ}));`,
  "in-pieces": `fs.writeSync(1, "start\\n"); const bytes = Buffer.alloc(3); fs.readSync(0, bytes, 0, 1, null); twice(1);
    fs.readSync(0, bytes, 1, 2, null); fs.writeSync(1, Buffer.from(twice(bytes.toString()) + "\\n"));`,
  library:
    'import { flush, print, readNumber } from "judgepack/lib"; print("start"); flush(); print(twice(readNumber()));',
  "on-close": `${START} ${LINES} let last: string; lines.on("line", (line) => (last = line)).on("close", () => console.log(twice(last)));`,
  "on-end": `process.stdout.write("start\\n"); let text = "";
    process.stdin.setEncoding("utf8").on("data", (more) => (text += more)).on("end", () => process.stdout.write(twice(text) + "\\n"));`,
  "top-level-await": `${START} let text = ""; for await (const more of process.stdin) text += more; console.log(twice(text));`,
  async: `async function main() { ${START} await 0; console.log(twice(${READ})); } main();`,
  callback: `${START} fs.readFile(0, "utf8", (_, text) => console.log(twice(text)));`,
  "try-catch": `${START} try { console.log(twice(${READ})); } catch { console.log("lost"); }`,
  "catch-pattern": `${START} let result = -1; try { result = twice(${READ}); } catch ({ message }) { console.log(message); } finally { console.log(result); }`,
  "promise-catch": `async function main() { ${START} console.log(twice(${READ})); } main().catch(() => process.exit(1));`,
  "promise-finally": `async function main() { ${START} console.log(twice(${READ})); } main().finally(() => process.exit());`,
  "promise-then": `async function main() { ${START} return twice(${READ}); } main().then(console.log, () => process.exit(1));`,
  "try-finally": `${START} let result = -1; try { result = twice(${READ}); } catch (error) { result = -2; } finally { console.log(result); }`,
  "last-words": `${START} let result: number; process.on("exit", () => console.log(result)); result = twice(${READ});`,
};

/** These go on while their input is still open, as in a dialogue. Only Node can run them again. */
const whileOpen = {
  "on-line": `${START} ${LINES} lines.on("line", (line) => { console.log(twice(line)); process.exit(); });`,
};

const withDeep = (bodies) =>
  Object.fromEntries(Object.entries(bodies).map(([id, body]) => [id, `${DEEP}\n${body}\n`]));

module.exports = { DEEP, toTheEnd: withDeep(toTheEnd), whileOpen: withDeep(whileOpen) };
