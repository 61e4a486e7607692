// Run as: bounds.js --max N. Without those arguments it allows nothing.
const text = require("node:fs").readFileSync(0, "utf8");
const max = process.argv[2] === "--max" ? Number(process.argv[3]) : -1;
const isValid = /^\d+( \d+)*\n$/.test(text) && text.split(" ").every((word) => Number(word) <= max);
process.exit(isValid ? 42 : 43);
