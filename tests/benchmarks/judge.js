// Times `judgepack test` on 100 tiny cases, beside a shell loop that only starts Node on each.
// Usage: node tests/benchmarks/judge.js [rounds]

const { execFileSync } = require("node:child_process");
const { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { performance } = require("node:perf_hooks");

const CASES = 100;
const rounds = Number(process.argv[2] ?? 15);
const root = mkdtempSync(join(tmpdir(), "judge-benchmark-"));
process.on("exit", () => rmSync(root, { recursive: true }));

const run = ([program, ...args]) =>
  execFileSync(program, args, { cwd: root, env: { PATH: process.env.PATH } });
const judgepack = [process.execPath, join(__dirname, "..", "..", "scripts", "judgepack.js")];

function makeProblem() {
  const dir = join(root, "problems", "sum");
  mkdirSync(join(root, "problems"));
  run([...judgepack, "new", "sum"]);
  const template = readFileSync(join(dir, "solution.ts"), "utf8");
  const body = "$& print(readNumber() + readNumber());";
  writeFileSync(join(dir, "solution.ts"), template.replace("function main(): void {", body));
  for (let n = 1; n <= CASES; n++) {
    writeFileSync(join(dir, "samples", `${n}.in`), `${n} 1\n`);
    writeFileSync(join(dir, "samples", `${n}.ans`), `${n + 1}\n`);
  }
  run([...judgepack, "build"]);
}

const LOOP = 'for f in problems/sum/samples/*.in; do "$0" dist/sum.js <"$f" >/dev/null; done';
const COMMANDS = {
  "shell loop": ["sh", "-c", LOOP, process.execPath],
  "--jobs 1": [...judgepack, "test", "--jobs", "1"],
  "--jobs 2": [...judgepack, "test", "--jobs", "2"],
};

function time(command) {
  const start = performance.now();
  run(command);
  return performance.now() - start;
}

/** The order changes with each round, so that no command always runs after the same one. */
function timeAll(round) {
  const commands = Object.values(COMMANDS);
  const row = [];
  for (let step = 0; step < commands.length; step++) {
    const column = (round + (round % 2 ? -step + commands.length : step)) % commands.length;
    row[column] = time(commands[column]);
  }
  return row;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

makeProblem();
const table = Array.from({ length: rounds }, (_, round) => timeAll(round));
for (const [column, name] of Object.keys(COMMANDS).entries()) {
  const ms = median(table.map((row) => row[column]));
  const ratio = median(table.map((row) => row[column] / row[0]));
  console.log(`${name.padEnd(10)}  ${ms.toFixed(0).padStart(6)} ms  ${ratio.toFixed(2)}×`);
}
