import { checkArguments, checkChoice, checkNumber, show } from "../checks";
import { ifOmitted } from "../given";
import { binarySearch } from "./search";

type Value = number | bigint;

function isBetter(a: Value, b: Value, kind: "min" | "max"): boolean {
  if (typeof a !== "bigint") checkNumber(a);
  if (typeof b !== "bigint") checkNumber(b);
  return kind === "min" ? a < b : a > b;
}

/** Two infinitely bad values do not show on which side the finite ones lie, so the search may have missed them. */
function checkFound(value: Value, x: Value, kind: "min" | "max"): void {
  if (value === (kind === "min" ? Infinity : -Infinity))
    throw new RangeError(`f is ${value} at ${x}: search only where it is finite`);
}

/**
 * The first integer in [from, to) at which f is least, or with "max" greatest. Up to there f must get
 * strictly better, and after it never. The range must not be empty. O(log(to − from)) calls.
 */
export function ternarySearch(
  from: number,
  to: number,
  f: (x: number) => Value,
  kind?: "min" | "max",
): number;
export function ternarySearch(
  from: bigint,
  to: bigint,
  f: (x: bigint) => Value,
  kind?: "min" | "max",
): bigint;
export function ternarySearch(
  from: Value,
  to: Value,
  f: (x: never) => Value,
  kind: "min" | "max" = ifOmitted(arguments.length, 4, "min"),
): Value {
  checkArguments(arguments.length, 4, "ternarySearch");
  checkChoice(kind, "min", "max");
  if (from >= to) throw new RangeError(`the range [${from}, ${to}) is empty`);
  const stopsImproving = (x: Value, next: Value): boolean =>
    !isBetter(f(next as never), f(x as never), kind);
  const isBig = typeof from === "bigint" || typeof to === "bigint";
  if (!isBig && !(Number.isInteger(from) && Number.isInteger(to)))
    throw new RangeError(
      `[${show(from)}, ${show(to)}) is no range of integers: use realTernarySearch`,
    );
  const best = isBig
    ? binarySearch(BigInt(from), BigInt(to) - 1n, (x) => stopsImproving(x, x + 1n))
    : binarySearch(from, to - 1, (x) => stopsImproving(x, x + 1));
  checkFound(f(best as never), best, kind);
  return best;
}

/** The smaller part of a golden section. Each round leaves 0.62 of the range, for one new call. */
const GOLDEN = 0.3819660112501051;
const ROUNDS = 90;

/**
 * A real x from `low` to `high` at which f is least, or with "max" greatest. f may be flat only there.
 * It narrows the range to 10⁻¹⁸ of its width, or as far as the rounding of x and f allows. O(1): 91 calls.
 */
export function realTernarySearch(
  low: number,
  high: number,
  f: (x: number) => number,
  kind: "min" | "max" = ifOmitted(arguments.length, 4, "min"),
): number {
  checkArguments(arguments.length, 4, "realTernarySearch");
  checkChoice(kind, "min", "max");
  if (!(checkNumber(low) <= checkNumber(high) && high - low < Infinity))
    throw new RangeError(`expected two finite ends, the lower first, not ${low} and ${high}`);
  let best = low + GOLDEN * (high - low);
  let bestValue = f(best);
  for (let round = 0; round < ROUNDS; round++) {
    const x = best + GOLDEN * ((high - best > best - low ? high : low) - best);
    const value = f(x);
    const wins = isBetter(value, bestValue, kind);
    // All that lies beyond the loser is worse still.
    const loser = wins ? best : x;
    if (wins) [best, bestValue] = [x, value];
    if (loser < best) low = loser;
    else if (loser > best) high = loser;
  }
  checkFound(bestValue, best, kind);
  return best;
}
