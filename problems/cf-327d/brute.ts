// Visits every arrangement of towers that legal operations can reach, and prints a way to the
// most populous. It knows nothing of regions, so it tests the optimum that the checker assumes.

import type { Reader } from "judgepack";

const MAX_LAND = 9;

const [EMPTY, BLUE, RED] = [0, 1, 2];
const LETTERS = "DBR";

interface Plot {
  x: number;
  y: number;
}

/** An arrangement is a number in base 3, with a digit for each plot: its hundreds of people. */
function towersOf(state: number, plots: Plot[]): number[] {
  return plots.map((_, index) => Math.floor(state / 3 ** index) % 3);
}

/** What one operation can turn a plot into. */
function choices(plots: Plot[], towers: number[], index: number): number[] {
  if (towers[index] !== EMPTY) return [EMPTY];
  const { x, y } = plots[index];
  const isBlueBeside = plots.some(
    (plot, other) => towers[other] === BLUE && Math.abs(plot.x - x) + Math.abs(plot.y - y) === 1,
  );
  return isBlueBeside ? [BLUE, RED] : [BLUE];
}

export default function solve(input: Reader): string | null {
  const [rows] = [input.int(), input.int()];
  const plots = Array.from({ length: rows }, () => [...input.word()]).flatMap((row, x) =>
    row.flatMap((cell, y) => (cell === "." ? [{ x: x + 1, y: y + 1 }] : [])),
  );
  if (plots.length > MAX_LAND) return null;

  const plans = new Map<number, string[]>([[0, []]]);
  let best = { people: 0, plan: [] as string[] };
  for (const [state, plan] of plans) {
    const towers = towersOf(state, plots);
    const people = towers.reduce((sum, tower) => sum + tower, 0);
    if (people > best.people) best = { people, plan };
    plots.forEach(({ x, y }, index) => {
      for (const tower of choices(plots, towers, index)) {
        const next = state + (tower - towers[index]) * 3 ** index;
        if (!plans.has(next)) plans.set(next, [...plan, `${LETTERS[tower]} ${x} ${y}`]);
      }
    });
  }
  return [best.plan.length, ...best.plan, ""].join("\n");
}
