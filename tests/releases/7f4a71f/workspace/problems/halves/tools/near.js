// Run as: near.js TOLERANCE INPUT OUTPUT ANSWER
const { readFileSync } = require("node:fs");

const numbers = (file) => (readFileSync(file, "utf8").match(/\S+/g) ?? []).map(Number);
const tolerance = Number(process.argv[2]);
const [output, answer] = process.argv.slice(4).map(numbers);
const isNear = (value, at) => Math.abs(value - answer[at]) <= tolerance;
if (output.length !== answer.length || !output.every(isNear)) {
  console.error("the numbers differ");
  process.exit(1);
}
