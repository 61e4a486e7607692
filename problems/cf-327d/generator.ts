import type { Arbitrary, GeneratorTools, Random } from "judgepack";

/** Whether a cell is land. Here rows and columns count from 0. */
type Pattern = (x: number, y: number, rows: number, columns: number, random: Random) => boolean;

const open: Pattern = () => true;

const chequerboard: Pattern = (x, y) => (x + y) % 2 === 0;

/** Every other row, joined at alternate ends into one long path. */
const snake: Pattern = (x, y, _rows, columns) =>
  x % 2 === 0 || y === (x % 4 === 1 ? columns - 1 : 0);

/** Rings of land and holes, each cut at its top left corner so that the land is one long path. */
const spiral: Pattern = (x, y, rows, columns) => {
  const ring = Math.min(x, y, rows - 1 - x, columns - 1 - y);
  const isCut = x === ring + 1 && y === ring;
  return (ring % 2 === 0) !== isCut;
};

function scattered(landPercent: number): Pattern {
  return (_x, _y, _rows, _columns, random) => random.nextInt(0, 99) < landPercent;
}

function format(cells: string[][]): string {
  return [`${cells.length} ${cells[0].length}`, ...cells.map((row) => row.join("")), ""].join("\n");
}

export default function shapes({ fc, grid }: GeneratorTools): Record<string, Arbitrary<string>> {
  function field(pattern: Pattern, minSide: number, maxSide = minSide): Arbitrary<string> {
    return grid((random) => {
      const [rows, columns] = [random.nextInt(minSide, maxSide), random.nextInt(minSide, maxSide)];
      const cell = (x: number, y: number): string =>
        pattern(x, y, rows, columns, random) ? "." : "#";
      return Array.from({ length: rows }, (_, x) =>
        Array.from({ length: columns }, (_, y) => cell(x, y)),
      );
    }, "#").map(format);
  }
  const densities = [20, 50, 70, 90].map(scattered);
  const anyOf = (patterns: Pattern[], maxSide: number): Arbitrary<string> =>
    fc.oneof(...patterns.map((pattern) => field(pattern, 1, maxSide)));
  return {
    "random-tiny": field(scattered(75), 1, 3),
    "random-small": field(scattered(55), 2, 4),
    "random-medium": anyOf(densities, 40),
    "patterns-medium": anyOf([open, snake, spiral, chequerboard], 40),
    "random-large": anyOf(densities, 500),
    "sparse-500": field(scattered(20), 500),
    "random-500": field(scattered(50), 500),
    "dense-500": field(scattered(70), 500),
    "open-500": field(open, 500),
    "snake-500": field(snake, 500),
    "spiral-500": field(spiral, 500),
    "chequerboard-500": field(chequerboard, 500),
  };
}
