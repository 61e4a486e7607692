import { checkChoice, checkInteger, checkSafe, exact } from "../checks";
import { doubled, float64s } from "../memory";
import { isSignSure, roundingError, signOf, toExactBigInt } from "../int64/rough";
import { lowWord } from "../int64/words";

/** Where each part of a node lies. An intercept is its rough size and its exact low bits. */
const enum Part {
  Slope,
  Rough,
  Low,
  /** Where each child starts, or 0 if there is none. */
  Left,
  Right,
  Width,
}

/** The first places in the array are no part of the tree. */
const enum At {
  /** The line that is being added, or the best one that a query has met. */
  Line = 0,
  Root = Part.Width,
}

const REMEDY = "keep a hull of lines in BigInts";

/**
 * Lines y = slope·x + intercept, and the least or greatest y at a given x. All are integers. Each of
 * slope·x and the intercept must be below 2⁷⁷ in size.
 *
 * A node covers a range of x, and keeps the line that is best at its middle. The line that loses
 * there can be better in one half at most, and goes on to that child.
 */
export class LiChaoTree {
  private nodes = float64s(8 * Part.Width);
  private end = 0;
  /** For "max", the lines are negated on their way in, and the results on their way out. */
  private readonly sign: number;

  /** No lines, for x in [from, to), whose ends are at most 2⁵² in size. O(1). */
  constructor(
    private readonly from: number,
    private readonly to: number,
    kind: "min" | "max" = "min",
  ) {
    const remedy = "count x from the start of its range, or " + REMEDY;
    checkInteger(from, "the start", -(2 ** 52), 2 ** 52, remedy);
    checkInteger(to, "the end", from + 1, 2 ** 52, remedy);
    checkChoice(kind, "min", "max");
    this.sign = kind === "min" ? 1 : -1;
    this.addNode();
    this.addNode();
  }

  /**
   * Adds a line, or the part of it over [from, to). With w values of x, amortised O(log w) for a
   * line, and O(log² w) for a part.
   */
  addLine(slope: number, intercept: number | bigint, from = this.from, to = this.to): void {
    checkSafe(slope, "a slope", REMEDY);
    checkInteger(from, "the start", this.from, this.to);
    checkInteger(to, "the end", from, this.to);
    const low = lowWord(intercept);
    const rough = Number(intercept);
    if (Math.max(Math.abs(slope * from), Math.abs(slope * to), Math.abs(rough)) >= 2 ** 77)
      throw new RangeError(`a line's values pass 2^77: ${REMEDY}`);
    const line = [this.sign * slope, this.sign * rough, this.sign * low];
    if (from < to) this.spread(At.Root, this.from, this.to, from, to, line);
  }

  /**
   * The best y at x, which must be below 2⁵³ in size. Where there is no line, it is Infinity, or
   * -Infinity for "max". O(log w).
   */
  query(x: number): number {
    if (!this.findBest(x)) return this.sign * Infinity;
    const rough = this.roughAt(At.Line, x);
    const y = exact(rough + roundingError(rough, this.lowAt(At.Line, x)), "use bigQuery");
    return this.sign * y + 0;
  }

  /** The best y at x as a BigInt, or undefined where there is no line. O(log w). */
  bigQuery(x: number): bigint | undefined {
    if (!this.findBest(x)) return undefined;
    return toExactBigInt(this.sign * this.roughAt(At.Line, x), this.sign * this.lowAt(At.Line, x));
  }

  /** A node with no line has an infinite intercept, so every line beats it. */
  private addNode(): number {
    if (this.end === this.nodes.length) this.nodes = doubled(this.nodes);
    this.nodes[this.end + Part.Rough] = Infinity;
    return (this.end += Part.Width) - Part.Width;
  }

  private child(node: number, side: Part): number {
    if (this.nodes[node + side] === 0) {
      const child = this.addNode();
      this.nodes[node + side] = child;
    }
    return this.nodes[node + side] | 0;
  }

  private roughAt(node: number, x: number): number {
    return this.nodes[node + Part.Slope] * x + this.nodes[node + Part.Rough];
  }

  private lowAt(node: number, x: number): number {
    return Math.imul(this.nodes[node + Part.Slope], x) + this.nodes[node + Part.Low];
  }

  /** Whether the first line is below the second at x. The first must not be empty. */
  private isBelow(first: number, second: number, x: number): boolean {
    const rough = this.roughAt(first, x) - this.roughAt(second, x);
    if (isSignSure(rough)) return rough < 0;
    return signOf(rough, this.lowAt(first, x) - this.lowAt(second, x)) < 0;
  }

  private swapWithLine(node: number): void {
    const { nodes } = this;
    for (let part = 0; part <= Part.Low; part++) {
      const value = nodes[node + part];
      nodes[node + part] = nodes[At.Line + part];
      nodes[At.Line + part] = value;
    }
  }

  /** Gives a line to the nodes that make up [from, to), within one that covers [low, high). */
  private spread(
    node: number,
    low: number,
    high: number,
    from: number,
    to: number,
    line: number[],
  ): void {
    if (from <= low && high <= to) {
      for (let part = 0; part <= Part.Low; part++) this.nodes[At.Line + part] = line[part];
      return this.sink(node, low, high);
    }
    const middle = Math.floor((low + high) / 2);
    if (from < middle) this.spread(this.child(node, Part.Left), low, middle, from, to, line);
    if (to > middle) this.spread(this.child(node, Part.Right), middle, high, from, to, line);
  }

  private sink(node: number, low: number, high: number): void {
    for (;;) {
      const winsFirst = this.isBelow(At.Line, node, low);
      if (winsFirst === this.isBelow(At.Line, node, high - 1)) {
        // A line that is better at both ends is better between them.
        if (winsFirst) this.swapWithLine(node);
        return;
      }
      const middle = Math.floor((low + high) / 2);
      const winsMiddle = this.isBelow(At.Line, node, middle);
      if (winsMiddle) this.swapWithLine(node);
      if (winsFirst === winsMiddle) low = middle;
      else high = middle;
      node = this.child(node, winsFirst === winsMiddle ? Part.Right : Part.Left);
    }
  }

  /** Copies the best line at x to `At.Line`, and says whether there is one. */
  private findBest(x: number): boolean {
    const { nodes } = this;
    let { from: low, to: high } = this;
    checkInteger(x, "x", low, high - 1);
    let best = 0;
    for (let node: number = At.Root; node !== 0;) {
      if (nodes[node + Part.Rough] !== Infinity && (best === 0 || this.isBelow(node, best, x)))
        best = node;
      const middle = Math.floor((low + high) / 2);
      node = nodes[node + (x < middle ? Part.Left : Part.Right)] | 0;
      if (x < middle) high = middle;
      else low = middle;
    }
    for (let part = 0; part <= Part.Low; part++) nodes[At.Line + part] = nodes[best + part];
    return best !== 0;
  }
}
