// Each rewrite of the build, on lists that are long enough for it to act.

import { readFileSync } from "node:fs";

const words = readFileSync(0, "utf8").split(/\s+/);
let next = 0;
const n = Number(words[next++]);

const lines = Array.from({ length: 1000 }, (_, i) => `${(i * 37) % 1000} ${i}`);
const rows = lines.map((line) => line.split(" ").map(Number));
rows.sort((a, b) => b[0] - a[0] || a[1] - b[1]);
const large = lines.map((line) => line.split(" ").map(BigInt)[0]).sort((a, b) => (a < b ? -1 : 1));

const queue = rows.slice();
const [seen, lists] = [rows.flat().length / 2, large.length];
const pairs = new Set<string>();
const joined = new Set<string>();
while (queue.length > 0) {
  const row = queue.shift() as number[];
  const [key, index] = row;
  pairs.add(`${key},${index}`);
  joined.add(row.join(","));
}
const isRight =
  rows[0][0] === 999 && large[999] === 999n && pairs.size === seen && joined.size === lists;
console.log(isRight ? n : "wrong");
