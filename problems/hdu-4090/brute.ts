// Plays every order of moves on a list of gems, with no pruning and no memory.

import type { Reader } from "judgepack";

const MAX_GEMS = 32;

interface Gem {
  x: number;
  /** The height above the floor. */
  y: number;
  colour: number;
}

function touch(a: Gem, b: Gem): boolean {
  return a.colour === b.colour && Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

function groupsOf(gems: Gem[]): Gem[][] {
  let groups: Gem[][] = [];
  for (const gem of gems) {
    const joined = groups.filter((group) => group.some((other) => touch(gem, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [gem].concat(...joined)];
  }
  return groups;
}

/** A gem comes to rest on the gems below it, just right of the columns that still hold any. */
function drop(gems: Gem[]): Gem[] {
  const columns = [...new Set(gems.map(({ x }) => x))];
  return gems.map(({ x, y, colour }) => ({
    x: columns.filter((other) => other < x).length,
    y: gems.filter((other) => other.x === x && other.y < y).length,
    colour,
  }));
}

function bestScore(gems: Gem[]): number {
  const scores = groupsOf(gems)
    .filter((group) => group.length >= 3)
    .map(
      (group) => group.length ** 2 + bestScore(drop(gems.filter((gem) => !group.includes(gem)))),
    );
  return Math.max(0, ...scores);
}

function readGems(input: Reader): Gem[] {
  const [rows, columns] = [input.int(), input.int(), input.int()];
  return Array.from({ length: rows * columns }, (_, cell) => ({
    x: cell % columns,
    y: rows - 1 - Math.floor(cell / columns),
    colour: input.int(),
  })).filter(({ colour }) => colour !== 0);
}

export default function solve(input: Reader): string | null {
  const boards: Gem[][] = [];
  while (!input.atEnd()) boards.push(readGems(input));
  if (boards.some((gems) => gems.length > MAX_GEMS)) return null;
  return boards.map((gems) => `${bestScore(gems)}\n`).join("");
}
