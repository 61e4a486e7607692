import type { Arbitrary, GeneratorTools, Random } from "judgepack";

type Size = [rows: number, columns: number];
/** Makes the function that colours the cells of one board. */
type Pattern = (random: Random) => (row: number, column: number) => number;

const uniform: Pattern = (random) => {
  const colours = random.nextInt(2, 6);
  return () => random.nextInt(1, colours);
};

/** Two or three common colours, and rare ones that can never go and so pin their columns. */
const skewed: Pattern = (random) => {
  const common = random.nextInt(2, 3);
  return () =>
    random.nextInt(0, 5) > 0 ? random.nextInt(1, common) : random.nextInt(common + 1, 6);
};

/** Bars of three, with some noise: many small moves, which can be made in many orders. */
const stripes: Pattern = (random) => {
  const isUpright = random.nextBoolean();
  return (row, column) => {
    if (random.nextInt(0, 5) === 0) return random.nextInt(1, 6);
    const [along, across] = isUpright ? [row, column] : [column, row];
    return 1 + 2 * (across % 3) + (Math.floor(along / 3) % 2);
  };
};

/** Nearly as many cells as allowed, in any proportions. */
function upTo(cells: number): (random: Random) => Size {
  return (random) => {
    const side = random.nextInt(1, 8);
    const other = Math.max(1, Math.min(8, Math.floor(cells / side)) - random.nextInt(0, 1));
    return random.nextBoolean() ? [side, other] : [other, side];
  };
}

function format(board: number[][]): string {
  const header = `${board.length} ${board[0].length} ${Math.max(...board.flat())}`;
  return [header, ...board.map((row) => row.join(" ")), ""].join("\n");
}

export default function shapes({ fc, grid }: GeneratorTools): Record<string, Arbitrary<string>> {
  function boards(
    pattern: Pattern,
    size: (random: Random) => Size,
    maxLength: number,
  ): Arbitrary<string> {
    const board = grid((random) => {
      const [rows, columns] = size(random);
      const colourAt = pattern(random);
      return Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => colourAt(row, column)),
      );
    }, 1);
    return fc
      .array(board.map(format), { minLength: 1, maxLength, size: "max" })
      .map((all) => all.join("\n"));
  }
  const full = (): Size => [8, 8];
  return {
    "uniform-tiny": boards(uniform, upTo(12), 200),
    "skewed-tiny": boards(skewed, upTo(12), 200),
    "uniform-small": boards(uniform, upTo(32), 100),
    "skewed-small": boards(skewed, upTo(32), 100),
    "stripes-small": boards(stripes, upTo(28), 20),
    "uniform-full": boards(uniform, full, 10),
    "skewed-full": boards(skewed, full, 10),
    "stripes-full": boards(stripes, full, 1),
  };
}
