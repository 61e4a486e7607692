import { Arbitrary, type Random, Stream, Value } from "fast-check";

type Grid<T> = T[][];

/** Stretches of a side to try removing: its halves, then its quarters, down to single places. */
function* stretches(length: number): Generator<[start: number, count: number]> {
  for (let count = length >> 1; count >= 1; count >>= 1) {
    for (let start = 0; start < length; start += count) yield [start, count];
  }
}

function* crops<T>(grid: Grid<T>): Generator<Grid<T>> {
  const [rows, columns] = [stretches(grid.length), stretches(grid[0]?.length ?? 0)];
  for (;;) {
    const [row, column] = [rows.next(), columns.next()];
    if (row.done && column.done) return;
    if (!row.done) yield grid.toSpliced(...row.value);
    if (!column.done) yield grid.map((cells) => cells.toSpliced(...column.value));
  }
}

/** Starts at the cell after the one blanked last, so that earlier cells are not tried each time. */
function* blanks<T>(grid: Grid<T>, blank: T, first: number): Generator<Value<Grid<T>>> {
  const width = grid[0]?.length ?? 0;
  const area = grid.length * width;
  for (let step = 0; step < area; step++) {
    const cell = (first + step) % area;
    const [x, y] = [Math.floor(cell / width), cell % width];
    if (grid[x][y] !== blank) yield new Value(grid.with(x, grid[x].with(y, blank)), cell + 1);
  }
}

/** Nested arrays from fast-check cannot lose a whole column, and that is how a grid shrinks. */
class GridArbitrary<T> extends Arbitrary<Grid<T>> {
  constructor(
    private readonly draw: (random: Random) => Grid<T>,
    private readonly blank: T,
  ) {
    super();
  }

  generate(random: Random): Value<Grid<T>> {
    return new Value(this.draw(random), 0);
  }

  canShrinkWithoutContext(value: unknown): value is Grid<T> {
    return Array.isArray(value) && value.every(Array.isArray);
  }

  shrink(grid: Grid<T>, nextCell: unknown): Stream<Value<Grid<T>>> {
    const cropped = new Stream(crops(grid)).map((smaller) => new Value(smaller, 0));
    const blanked = new Stream(blanks(grid, this.blank, Number(nextCell ?? 0)));
    return nextCell ? blanked.join(cropped) : cropped.join(blanked);
  }
}

export function grid<T>(draw: (random: Random) => Grid<T>, blank: T): Arbitrary<Grid<T>> {
  return new GridArbitrary(draw, blank);
}
