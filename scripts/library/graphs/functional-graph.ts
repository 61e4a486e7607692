// Every walk goes along a tail, and then round a cycle for ever. The vertices are cut into runs, in
// which each vertex leads to the next. A cycle is one run. Where tails join, the one with the most
// vertices behind it keeps its run going. So leaving a run at least doubles the vertices behind, and
// a walk meets O(log n) runs. That takes O(n) memory, where a table of jumps takes O(n log steps).

import { binarySearch } from "../arrays/search";
import {
  checkArguments,
  checkArray,
  checkIndex,
  checkInteger,
  checkSafe,
  checkSameLength,
  exact,
} from "../checks";
import { ifOmitted } from "../given";
import { fromWords } from "../int64/words";
import { float64s, int32s } from "../memory";

/** An integer as a number if that is exact, and otherwise as a BigInt. */
function joinWords(high: number, low: number): number | bigint {
  const value = high * 4294967296 + low;
  return Number.isSafeInteger(value) ? value : fromWords(high, low);
}

/** Vertices that each lead to one vertex, for walks of any length. It does the work of doubling. */
export class FunctionalGraph {
  /** The runs, one after another, and each vertex's place among them. */
  private readonly order: Int32Array;
  private readonly position: Int32Array;
  /** How many steps take each vertex out of its run, and the vertex to which they lead. */
  private readonly toExit: Int32Array;
  private readonly exit: Int32Array;
  /** How many steps take each vertex to a cycle, and the vertex at which that cycle's run starts. */
  private readonly toCycle: Int32Array;
  private readonly cycle: Int32Array;
  /** The weight of the first i vertices of `order` is [2i] × 2³² + [2i + 1]. */
  private readonly sums: Float64Array | undefined;

  /**
   * A step from v leads to `next[v]`, in [0, n), and weighs `weights[v]`, an integer below 2⁵³ in
   * size. For a walk that ends, let its last vertex lead to itself. O(n).
   */
  constructor(
    next: ArrayLike<number>,
    weights: ArrayLike<number> | undefined = ifOmitted(arguments.length, 2, undefined),
  ) {
    checkArguments(arguments.length, 2, "FunctionalGraph");
    checkArray(next);
    this.order = int32s(next.length);
    this.position = int32s(next.length);
    this.toExit = int32s(next.length);
    this.exit = int32s(next.length);
    this.toCycle = int32s(next.length);
    this.cycle = int32s(next.length);
    this.placeRuns(next, this.findRuns(next));
    this.sums = weights === undefined ? undefined : this.sumUp(weights);
  }

  /** Where a walk from this vertex is after so many steps. Past 2⁵³, give a BigInt. O(log n). */
  after(vertex: number, steps: number | bigint): number {
    checkArguments(arguments.length, 2, "after");
    const { toExit, exit } = this;
    let left = this.withoutLaps(vertex, steps);
    for (; left >= toExit[vertex]; vertex = exit[vertex]) left -= toExit[vertex];
    return this.order[this.position[vertex] + left];
  }

  /** The weight of so many steps from this vertex. It must be below 2⁵³ in size. O(log n). */
  sum(vertex: number, steps: number | bigint): number {
    checkArguments(arguments.length, 2, "sum", "for a remainder, take it of bigSum");
    return exact(Number(this.total(vertex, steps)), "use bigSum");
  }

  /** As `sum`, however large it is. O(log n). */
  bigSum(vertex: number, steps: number | bigint): bigint {
    checkArguments(arguments.length, 2, "bigSum");
    return BigInt(this.total(vertex, steps));
  }

  /** The fewest steps from one vertex to another, or undefined if its walk never gets there. O(log n). */
  stepsTo(vertex: number, target: number): number | undefined {
    checkArguments(arguments.length, 2, "stepsTo");
    const { position, toExit, exit, cycle } = this;
    checkIndex(vertex, position.length);
    checkIndex(target, position.length);
    for (let steps = 0; ; steps += toExit[vertex], vertex = exit[vertex]) {
      const gap = position[target] - position[vertex];
      if (gap >= 0 && gap < toExit[vertex]) return steps + gap;
      if (vertex === cycle[vertex]) return undefined;
    }
  }

  /**
   * The fewest steps from this vertex to one for which `holds` is true, or undefined if it never is.
   * Once it is true, it must stay true for the rest of the walk. O(log n) calls.
   */
  stepsUntil(vertex: number, holds: (vertex: number) => boolean): number | undefined {
    checkArguments(arguments.length, 2, "stepsUntil");
    const { order, position, toExit, exit, toCycle } = this;
    checkIndex(vertex, order.length);
    let steps = 0;
    for (; toCycle[vertex] > 0; vertex = exit[vertex]) {
      const first = position[vertex];
      const last = first + toExit[vertex] - 1;
      if (holds(order[last]))
        return steps + binarySearch(first, last, (at) => holds(order[at])) - first;
      steps += toExit[vertex];
    }
    // What stays true is true all round a cycle, or nowhere on it.
    return holds(vertex) ? steps : undefined;
  }

  /** The steps that are left when every whole lap of the cycle is taken out. */
  private withoutLaps(vertex: number, steps: number | bigint): number {
    checkIndex(vertex, this.order.length);
    if (typeof steps !== "bigint" || steps < 0)
      checkInteger(steps as number, "a count of steps", 0, undefined, "give a BigInt");
    const tail = this.toCycle[vertex];
    if (steps <= tail) return Number(steps);
    const lap = this.toExit[this.cycle[vertex]];
    if (typeof steps === "number") return tail + ((steps - tail) % lap);
    return tail + Number((steps - BigInt(tail)) % BigInt(lap));
  }

  private total(vertex: number, steps: number | bigint): number | bigint {
    const left = this.withoutLaps(vertex, steps);
    const rest = this.weigh(vertex, left);
    const start = this.cycle[vertex];
    const length = this.toExit[start];
    const lap = this.weigh(start, length);
    if (typeof steps === "number" && typeof rest === "number" && typeof lap === "number") {
      const laps = ((steps - left) / length) * lap;
      if (Number.isSafeInteger(laps) && Number.isSafeInteger(laps + rest)) return laps + rest;
    }
    return ((BigInt(steps) - BigInt(left)) / BigInt(length)) * BigInt(lap) + BigInt(rest);
  }

  /** The weight of a walk that goes round its cycle once at most. */
  private weigh(vertex: number, steps: number): number | bigint {
    const { sums, position, toExit, exit } = this;
    if (sums === undefined) throw new TypeError("a sum needs new FunctionalGraph(next, weights)");
    let high = 0;
    let low = 0;
    for (; steps > 0; steps -= toExit[vertex], vertex = exit[vertex]) {
      const from = position[vertex];
      const to = from + Math.min(steps, toExit[vertex]);
      high += sums[2 * to] - sums[2 * from];
      low += sums[2 * to + 1] - sums[2 * from + 1];
    }
    return joinWords(high, low);
  }

  /** Fills `toCycle` and `cycle`, and returns the vertex before each in its run, or -1. */
  private findRuns(next: ArrayLike<number>): Int32Array {
    const { toCycle, cycle } = this;
    const size = next.length;
    const before = int32s(size).fill(-1);
    const waitingFor = int32s(size);
    for (let vertex = 0; vertex < size; vertex++) {
      checkIndex(next[vertex], size);
      waitingFor[next[vertex]]++;
    }
    // Plucking the vertices to which nothing leads leaves only the cycles.
    const plucked = int32s(size);
    const behind = int32s(size);
    let count = 0;
    for (let vertex = 0; vertex < size; vertex++)
      if (waitingFor[vertex] === 0) plucked[count++] = vertex;
    for (let i = 0; i < count; i++) {
      const vertex = plucked[i];
      const ahead = next[vertex];
      behind[ahead] += behind[vertex] + 1;
      if (before[ahead] < 0 || behind[vertex] > behind[before[ahead]]) before[ahead] = vertex;
      if (--waitingFor[ahead] === 0) plucked[count++] = ahead;
    }
    for (let start = 0; start < size; start++) {
      for (let vertex = start; waitingFor[vertex] > 0; vertex = next[vertex]) {
        waitingFor[vertex] = 0;
        cycle[vertex] = start;
        before[next[vertex]] = next[vertex] === start ? -1 : vertex;
      }
    }
    for (let i = count - 1; i >= 0; i--) {
      const vertex = plucked[i];
      toCycle[vertex] = toCycle[next[vertex]] + 1;
      cycle[vertex] = cycle[next[vertex]];
    }
    return before;
  }

  private placeRuns(next: ArrayLike<number>, before: Int32Array): void {
    const { order, position, toExit, exit } = this;
    for (let first = 0, end = 0; first < order.length; first++) {
      if (before[first] >= 0) continue;
      const start = end;
      let last = (order[end++] = first);
      while (before[next[last]] === last) last = order[end++] = next[last];
      for (let at = start; at < end; at++) {
        position[order[at]] = at;
        toExit[order[at]] = end - at;
        exit[order[at]] = next[last];
      }
    }
  }

  private sumUp(weights: ArrayLike<number>): Float64Array {
    const { order } = this;
    checkArray(weights);
    checkSameLength(order, weights);
    const sums = float64s(2 * order.length + 2);
    for (let i = 0; i < order.length; i++) {
      const weight = weights[order[i]];
      checkSafe(weight, "a weight", "sum the highWord and the lowWord of each weight apart");
      const low = sums[2 * i + 1] + (weight >>> 0);
      sums[2 * i + 2] =
        sums[2 * i] + Math.floor(weight / 4294967296) + Math.floor(low / 4294967296);
      sums[2 * i + 3] = low >>> 0;
    }
    return sums;
  }
}
