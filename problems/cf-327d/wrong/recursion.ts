// Verdict: RE
// Searches by recursion, which overflows the stack in a large region.

import { readFileSync } from "node:fs";

const grid = readFileSync(0, "utf8")
  .trim()
  .split(/\s+/)
  .slice(2)
  .map((row) => [...row]);
const plan: string[] = [];

function claim(x: number, y: number): boolean {
  if (grid[x]?.[y] !== ".") return false;
  grid[x][y] = "#";
  plan.push(`B ${x + 1} ${y + 1}`);
  return true;
}

function buildRegion(x: number, y: number): void {
  for (const [dx, dy] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    if (!claim(x + dx, y + dy)) continue;
    buildRegion(x + dx, y + dy);
    plan.push(`D ${x + dx + 1} ${y + dy + 1}`, `R ${x + dx + 1} ${y + dy + 1}`);
  }
}

for (let x = 0; x < grid.length; x++) {
  for (let y = 0; y < grid[x].length; y++) if (claim(x, y)) buildRegion(x, y);
}
console.log([plan.length, ...plan].join("\n"));
