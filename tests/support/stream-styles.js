// Ways in which solutions read a stream and end. Each reads a number and prints its double.
// Jest runs them under "stackMb" on this Node, and .ci/engines on the judges' engines.
"use strict";

const LINES = 'const lines = require("readline").createInterface({ input: process.stdin });';
const TEXT = 'let text = "";';

/** These wait for the end of the input. */
exports.toTheEnd = {
  "on-line": `${LINES} lines.on("line", (line) => console.log(2 * line));`,
  "on-end": `${TEXT} process.stdin.on("data", (more) => (text += more)).on("end", () => console.log(2 * text));`,
  "for-await": `${TEXT} for await (const more of process.stdin) text += more; console.log(2 * text);`,
  "by-descriptor": 'console.log(2 * require("fs").readFileSync(process.stdin.fd, "utf8"));',
};

/** These end while their input is still open, as in a dialogue. */
exports.whileOpen = {
  exit: `${LINES} console.log(2 * (await lines[Symbol.asyncIterator]().next()).value); process.exit(0);`,
  close: `${LINES} lines.on("line", (line) => { console.log(2 * line); setImmediate(() => lines.close()); });`,
  resume: `process.stdin.pause(); setTimeout(() => process.stdin.resume().on("data", (text) => {
    console.log(2 * String(text)); process.exit(); }), 20);`,
  readable: `process.stdin.pause(); setTimeout(() => process.stdin.once("readable", () => {
    console.log(2 * String(process.stdin.read())); process.exit(); }), 20);`,
};
