// Verdict: WA
// Joins gems through sides only, and forgets the corners.

import { readFileSync } from "node:fs";

/** Columns from left to right, each from the floor up. */
type Board = number[][];

/** Empties the group at (x, y), and returns its size. */
function erase(board: Board, x: number, y: number, colour: number): number {
  if (board[x]?.[y] !== colour) return 0;
  board[x][y] = 0;
  let size = 1;
  for (const dx of [-1, 0, 1]) {
    for (const dy of [-1, 0, 1])
      if (dx === 0 || dy === 0) size += erase(board, x + dx, y + dy, colour);
  }
  return size;
}

function bestScore(board: Board): number {
  const unseen = board.map((column) => [...column]);
  const moves = board.flatMap((column, x) =>
    column.flatMap((colour, y) => (erase(unseen, x, y, colour) >= 3 ? [{ x, y, colour }] : [])),
  );
  const results = moves.map(({ x, y, colour }) => {
    const next = board.map((column) => [...column]);
    const size = erase(next, x, y, colour);
    return {
      size,
      next: next.map((column) => column.filter(Boolean)).filter((column) => column.length > 0),
    };
  });
  return Math.max(0, ...results.map(({ size, next }) => size * size + bestScore(next)));
}

const numbers = (readFileSync(0, "utf8").match(/\d+/g) ?? []).map(Number);
while (numbers.length > 0) {
  const [rows, columns] = numbers.splice(0, 3);
  const cells = numbers.splice(0, rows * columns);
  const column = (x: number): number[] => cells.filter((_, at) => at % columns === x).reverse();
  console.log(bestScore(Array.from({ length: columns }, (_, x) => column(x))));
}
