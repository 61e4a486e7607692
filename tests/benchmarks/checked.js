// Times array-heavy programs under `run --checked`, beside plain `run`. Each program times its own
// `main`, so that neither the build nor Node's start makes the ratio look smaller.
// Usage: node tests/benchmarks/checked.js [rounds]

const { execFileSync } = require("node:child_process");
const { mkdirSync, mkdtempSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const PROGRAMS = require("./checked-programs");

const LAUNCHER = join(__dirname, "..", "..", "scripts", "judgepack.js");
const rounds = Number(process.argv[2] ?? 5);
const root = mkdtempSync(join(tmpdir(), "checked-benchmark-"));
process.on("exit", () => rmSync(root, { recursive: true }));
mkdirSync(join(root, "problems", "a"), { recursive: true });

const solutionOf = (body) => `
  let seed = 1;
  function random(n: number) { return (seed = (seed * 48271) % 2147483647) % n; }
  function main() {${body}}
  const start = Date.now();
  main();
  console.log(Date.now() - start);`;

/** A finding ends the benchmark, through the exit code. */
function run(...flags) {
  const options = { cwd: root, input: "", encoding: "utf8" };
  const output = execFileSync(process.execPath, [LAUNCHER, "run", "a", ...flags], options);
  const [answer, ms] = output.split("\n");
  return { answer, ms: Number(ms) };
}

const middleOf = (rows, key) => rows.map((row) => row[key]).sort((a, b) => a - b)[rounds >> 1];

for (const [name, body] of Object.entries(PROGRAMS)) {
  writeFileSync(join(root, "problems", "a", "solution.ts"), solutionOf(body));
  const rows = Array.from({ length: rounds }, () => {
    const [plain, checked] = [run(), run("--checked")];
    if (plain.answer !== checked.answer) throw new Error(`${name}: the answers differ`);
    return { ms: plain.ms, ratio: checked.ms / plain.ms };
  });
  const ms = String(middleOf(rows, "ms")).padStart(5);
  console.log(`${name.padEnd(20)} ${ms} ms plain  ${middleOf(rows, "ratio").toFixed(2)}× checked`);
}
