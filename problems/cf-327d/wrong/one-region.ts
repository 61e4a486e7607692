// Verdict: WA
// Builds on the first region only.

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

function buildRegion(rootX: number, rootY: number): void {
  const order = [[rootX, rootY]];
  for (const [x, y] of order) {
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      if (claim(x + dx, y + dy)) order.push([x + dx, y + dy]);
    }
  }
  for (const [x, y] of order.slice(1).reverse())
    plan.push(`D ${x + 1} ${y + 1}`, `R ${x + 1} ${y + 1}`);
}

for (let x = 0; x < grid.length; x++) {
  for (let y = 0; y < grid[x].length; y++) if (plan.length === 0 && claim(x, y)) buildRegion(x, y);
}
console.log([plan.length, ...plan].join("\n"));
