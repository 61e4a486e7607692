import { checkArguments, checkChoice, checkSafe, exact } from "../checks";
import { ifOmitted } from "../given";
import { roundingError, signOf, toExactBigInt } from "../int64/rough";
import { lowWord } from "../int64/words";
import { doubled, float64s } from "../memory";

/** Where each part of a line lies. An intercept is the nearest double, and what rounding took from it. */
const enum Part {
  Slope,
  Rough,
  Rest,
  /** A power of two, so that a mask finds a line's place in the ring. */
  Width = 4,
}

const REMEDY = "keep a hull of lines in BigInts";

/**
 * The convex hull trick: lines y = slope·x + intercept that come in the order of their slopes, and the
 * least or greatest y at a given x. All are integers. Each of slope·x and the intercept must be below
 * 2⁷⁷ in size. For slopes in any order, use a `LiChaoTree`.
 */
export class LineHull {
  /** A ring of the lines that are the least somewhere, numbered [head, tail), by falling slope. */
  private lines = float64s(4 * Part.Width);
  private head = 0;
  private tail = 0;
  /** The line that won the latest query. The next search starts from it. */
  private latest = 0;
  /** For "max", the lines are negated on their way in, and the results on their way out. */
  private readonly sign: number;

  /** No lines. O(1). */
  constructor(kind: "min" | "max" = ifOmitted(arguments.length, 1, "min")) {
    checkArguments(arguments.length, 1, "LineHull");
    checkChoice(kind, "min", "max");
    this.sign = kind === "min" ? 1 : -1;
  }

  /** Adds a line whose slope is no less than any so far, or no greater. Amortised O(1). */
  addLine(slope: number, intercept: number | bigint): void {
    checkArguments(arguments.length, 2, "addLine", "for a part of a line, use a LiChaoTree");
    checkSafe(slope, "a slope", REMEDY);
    if (intercept === Infinity || intercept === -Infinity)
      throw new RangeError(`an intercept is ${intercept}: leave that line out`);
    const low = lowWord(intercept);
    const rough = Number(intercept);
    if (Math.abs(rough) >= 2 ** 77) throw new RangeError(`an intercept is past 2^77: ${REMEDY}`);
    const { sign, head, tail } = this;
    const isLast = head === tail || sign * slope <= this.slopeOf(tail - 1);
    if (!isLast && sign * slope < this.slopeOf(head))
      throw new RangeError(`the slope ${slope} lies between earlier ones: use a LiChaoTree`);
    if ((tail - head) * Part.Width === this.lines.length) {
      // Two copies of a full ring have each line where its number says.
      const full = this.lines;
      (this.lines = doubled(full)).set(full, full.length);
    }
    const line = isLast ? tail : head - 1;
    const at = this.placeOf(line);
    this.lines[at + Part.Slope] = sign * slope;
    this.lines[at + Part.Rough] = sign * rough;
    this.lines[at + Part.Rest] = sign * roundingError(rough, low);
    if (isLast) this.tail = this.settle(line, -1) + 1;
    else this.head = this.settle(line, 1);
  }

  /**
   * The best y at x, which must be below 2⁵³ in size. With no line it is Infinity, or -Infinity for "max".
   * O(log n), and amortised O(1) if x keeps moving one way.
   */
  query(x: number): number {
    const best = this.findBest(x);
    if (best === undefined) return this.sign * Infinity;
    const rough = this.roughAt(best, x);
    return this.sign * exact(rough + roundingError(rough, this.lowAt(best, x)), "use bigQuery") + 0;
  }

  /** The best y at x as a BigInt, or undefined with no line. O(log n), or less as for `query`. */
  bigQuery(x: number): bigint | undefined {
    const best = this.findBest(x);
    if (best === undefined) return undefined;
    return toExactBigInt(this.sign * this.roughAt(best, x), this.sign * this.lowAt(best, x));
  }

  private placeOf(line: number): number {
    return (line * Part.Width) & (this.lines.length - 1);
  }

  private slopeOf(line: number): number {
    return this.lines[this.placeOf(line) + Part.Slope];
  }

  /** One intercept less another. It is exact below 2⁵³, and past that is off only in its last digits. */
  private gap(line: number, other: number): number {
    const { lines } = this;
    const a = this.placeOf(line);
    const b = this.placeOf(other);
    return (
      lines[a + Part.Rough] - lines[b + Part.Rough] + (lines[a + Part.Rest] - lines[b + Part.Rest])
    );
  }

  /**
   * Drops the lines that a new one, just past one end, leaves useless. `inward` is the step from it
   * towards the others. Returns the number of the line that is then at that end.
   */
  private settle(line: number, inward: number): number {
    const { lines } = this;
    let others = this.tail - this.head;
    for (; others > 0; others--, line += inward) {
      const next = line + inward;
      if (this.slopeOf(line) === this.slopeOf(next)) {
        if (this.gap(line, next) >= 0) return next;
      } else if (others === 1 || this.isUseful(next)) break;
      const from = this.placeOf(line);
      const to = this.placeOf(next);
      for (let part = 0; part <= Part.Rest; part++) lines[to + part] = lines[from + part];
    }
    return line;
  }

  /** Whether a line meets the one before it further left than it meets the one after it. */
  private isUseful(line: number): boolean {
    const slope = this.slopeOf(line);
    const left = this.gap(line, line - 1) * (slope - this.slopeOf(line + 1));
    const right = this.gap(line + 1, line) * (this.slopeOf(line - 1) - slope);
    const size = Math.abs(left) + Math.abs(right);
    if (size < 2 ** 52 || Math.abs(left - right) > 1e-14 * size) return left < right;
    // The two are too near for doubles to tell.
    const [[m0, b0], [m1, b1], [m2, b2]] = [line - 1, line, line + 1].map((each) => [
      BigInt(this.slopeOf(each)),
      toExactBigInt(this.roughAt(each, 0), this.lowAt(each, 0)),
    ]);
    return (b1 - b0) * (m1 - m2) < (b2 - b1) * (m0 - m1);
  }

  private roughAt(line: number, x: number): number {
    const at = this.placeOf(line);
    return this.lines[at + Part.Slope] * x + this.lines[at + Part.Rough];
  }

  private lowAt(line: number, x: number): number {
    const { lines } = this;
    const at = this.placeOf(line);
    return (
      Math.imul(lines[at + Part.Slope], x) + (lines[at + Part.Rough] | 0) + lines[at + Part.Rest]
    );
  }

  /** This is true of the lines before the best one, and of no other. */
  private losesToNext(line: number, x: number): boolean {
    const rough = this.roughAt(line, x) - this.roughAt(line + 1, x);
    return signOf(rough, this.lowAt(line, x) - this.lowAt(line + 1, x)) > 0;
  }

  private findBest(x: number): number | undefined {
    checkSafe(x, "x", REMEDY);
    let low = this.head;
    let high = this.tail - 1;
    if (low > high) return undefined;
    if (Math.max(this.slopeOf(low), -this.slopeOf(high)) * Math.abs(x) >= 2 ** 77)
      throw new RangeError(`a line's values pass 2^77: ${REMEDY}`);
    // The search steps away from the latest winner in doubling strides, and halves once it has gone too far.
    let line = Math.max(low, Math.min(this.latest, high - 1));
    for (let stride = 1; low < high; stride = Math.min(2 * stride, 1 << 29)) {
      if (this.losesToNext(line, x)) {
        low = line + 1;
        line += stride;
      } else {
        high = line;
        line -= stride;
      }
      if (line < low || line >= high) line = (low + high) >> 1;
    }
    return (this.latest = low);
  }
}
