// A generator function's shapes, and the two kinds of value that judgepack adds to fast-check's.

import * as fc from "fast-check";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { withFinalNewline } from "../../base/text";
import type { InputGenerator } from "../../base/types";

/**
 * fast-check never drops the end of an array that has a `minLength`, so `[culprit, 0]` is as far
 * as it gets. This tries dropping the last item once everything else has been tried.
 */
class TrimmedArray<T> extends fc.Arbitrary<T[]> {
  constructor(
    private readonly source: fc.Arbitrary<T[]>,
    private readonly minLength: number,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<T[]> {
    return this.source.generate(random, bias);
  }

  canShrinkWithoutContext(value: unknown): value is T[] {
    return this.source.canShrinkWithoutContext(value);
  }

  shrink(items: T[], context: unknown): fc.Stream<fc.Value<T[]>> {
    const shrinks = this.source.shrink(items, context);
    if (items.length <= this.minLength) return shrinks;
    return shrinks.join(fc.Stream.of(new fc.Value(items.slice(0, -1), undefined)));
  }
}

/** `fc.array`, as generators get it. */
export function array<T>(
  item: fc.Arbitrary<T>,
  constraints: fc.ArrayConstraints = {},
): fc.Arbitrary<T[]> {
  return new TrimmedArray(fc.array(item, constraints), constraints.minLength ?? 0);
}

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
function* blanks<T>(grid: Grid<T>, blank: T, first: number): Generator<fc.Value<Grid<T>>> {
  const width = grid[0]?.length ?? 0;
  const area = grid.length * width;
  for (let step = 0; step < area; step++) {
    const cell = (first + step) % area;
    const [x, y] = [Math.floor(cell / width), cell % width];
    if (grid[x][y] !== blank) yield new fc.Value(grid.with(x, grid[x].with(y, blank)), cell + 1);
  }
}

/** Nested arrays from fast-check cannot lose a whole column, and that is how a grid shrinks. */
class GridArbitrary<T> extends fc.Arbitrary<Grid<T>> {
  constructor(
    private readonly draw: (random: fc.Random) => Grid<T>,
    private readonly blank: T,
  ) {
    super();
  }

  generate(random: fc.Random): fc.Value<Grid<T>> {
    return new fc.Value(this.draw(random), 0);
  }

  canShrinkWithoutContext(value: unknown): value is Grid<T> {
    return Array.isArray(value) && value.every(Array.isArray);
  }

  shrink(grid: Grid<T>, nextCell: unknown): fc.Stream<fc.Value<Grid<T>>> {
    const cropped = new fc.Stream(crops(grid)).map((smaller) => new fc.Value(smaller, 0));
    const blanked = new fc.Stream(blanks(grid, this.blank, Number(nextCell ?? 0)));
    return nextCell ? blanked.join(cropped) : cropped.join(blanked);
  }
}

export function grid<T>(draw: (random: fc.Random) => Grid<T>, blank: T): fc.Arbitrary<Grid<T>> {
  return new GridArbitrary(draw, blank);
}

/** The first few numbers from neighbouring seeds are alike, so they are thrown away. */
function seededRandom(seed: number): fc.Random {
  const random = new fc.Random(xoroshiro128plus(seed));
  for (let i = 0; i < 16; i++) random.nextInt();
  return random;
}

function asInput({ value }: fc.Value<unknown>): string {
  if (typeof value === "string") return withFinalNewline(value);
  throw new Error("a shape must make strings; end it with .map(...) to write the input as text");
}

/** Draws inputs from a problem's generator, and offers smaller forms of the one drawn last. */
export class InputSource {
  private readonly shapes: Record<string, fc.Arbitrary<string>>;
  private shape!: fc.Arbitrary<string>;
  private candidate!: fc.Value<string>;
  private candidates: Iterator<fc.Value<string>, unknown> = fc.Stream.nil();

  constructor(generator: InputGenerator) {
    this.shapes = generator({ fc: { ...fc, array }, grid });
    const shapes = Object.values(this.shapes ?? {});
    if (shapes.length === 0 || !shapes.every((shape) => shape instanceof fc.Arbitrary)) {
      throw new Error("it must return an object of named fast-check arbitraries");
    }
  }

  names(): string[] {
    return Object.keys(this.shapes);
  }

  draw(name: string, seed: number, isFair = false): string {
    this.shape = this.shapes[name];
    // On odd seeds fast-check leans towards the ends of its ranges, where bugs gather.
    this.candidate = this.shape.generate(
      seededRandom(seed),
      seed % 2 === 1 && !isFair ? 3 : undefined,
    );
    return asInput(this.candidate);
  }

  /** The next smaller input. With `descend` it comes from the last one given, not its parent. */
  shrink(descend: boolean): string | null {
    if (descend) this.candidates = this.shape.shrink(this.candidate.value_, this.candidate.context);
    const next = this.candidates.next();
    if (next.done) return null;
    this.candidate = next.value;
    return asInput(this.candidate);
  }
}
