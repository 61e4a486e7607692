// The built-in comparisons. Each takes time in proportion to the texts, right or wrong.

import type { Config } from "../../problem/config";
import { parseKattisFlags } from "../../problem/kattis-flags";
import type { Ruling } from "../../base/types";
import { sideBySide } from "./describe";
import { findHint } from "./hints";
import { Position, type Span, trimEnd, type Visit, walkLines, walkWords } from "./scan";
import { type Equality, equalityFor, kattisEquality } from "./words";

export type Comparison = Pick<Config, "compare" | "tolerance" | "ignoreCase" | "flags">;

const SHOWN = 5;
const MAX_COUNTED = 100_000;

/** Collects the first few differences, and counts the rest. */
class Differences {
  private count = 0;
  private readonly shown: string[] = [];

  constructor(
    private readonly answer: Buffer,
    private readonly output: Buffer,
    private readonly unit: "line" | "token",
    private readonly locate: (expected: Span, actual: Span) => string,
  ) {}

  visitor(isEqual?: Equality): Visit {
    const { answer, output } = this;
    return (expected, actual) => {
      if (expected.start >= 0 && actual.start >= 0 && isEqual?.(answer, expected, output, actual))
        return true;
      if (this.count < SHOWN)
        this.shown.push(
          `${this.locate(expected, actual)}: ${sideBySide(answer, expected, output, actual)}`,
        );
      return ++this.count < MAX_COUNTED;
    };
  }

  ruling(): Ruling {
    if (this.count <= 1) return this.shown[0] ?? true;
    const count = `${this.count === MAX_COUNTED ? "at least " : ""}${this.count}`;
    return [...this.shown, `${count} ${this.unit}s differ`].join("\n");
  }
}

function compareLines(
  wholeAnswer: Buffer,
  wholeOutput: Buffer,
  isExact: boolean,
  isEqual: Equality,
): Ruling {
  const [answer, output] = [wholeAnswer, wholeOutput].map((text) =>
    isExact ? text : trimEnd(text),
  );
  const [inAnswer, inOutput] = [new Position(answer), new Position(output)];
  const differences = new Differences(
    answer,
    output,
    "line",
    (expected, actual) =>
      `line ${(expected.start >= 0 ? inAnswer.moveTo(expected.start) : inOutput.moveTo(actual.start)).line}`,
  );
  walkLines(answer, output, isExact, differences.visitor(isEqual));
  return differences.ruling();
}

function compareWords(
  answer: Buffer,
  output: Buffer,
  isEqual: Equality,
  isSpaceSensitive: boolean,
): Ruling {
  const [inAnswer, inOutput] = [new Position(answer), new Position(output)];
  const differences = new Differences(answer, output, "token", (expected, actual) => {
    const { line, word } = inOutput.moveTo(
      actual.start >= 0 ? actual.start : trimEnd(output).length,
    );
    return `line ${line}, token ${actual.start >= 0 ? word : inAnswer.moveTo(expected.start).word}`;
  });
  walkWords(
    answer,
    output,
    differences.visitor(isEqual),
    isSpaceSensitive ? differences.visitor() : undefined,
  );
  return differences.ruling();
}

export function compare(answer: Buffer, output: Buffer, comparison: Comparison = {}): Ruling {
  if (answer.equals(output)) return true;
  const { compare: kind, tolerance, flags = [] } = comparison;
  const kattis = kind === "kattis" ? parseKattisFlags(flags) : undefined;
  const isEqual = kattis ? kattisEquality(kattis) : equalityFor(comparison);
  const ruling =
    kattis || kind === "tokens" || tolerance !== undefined
      ? compareWords(answer, output, isEqual, kattis?.isSpaceSensitive ?? false)
      : compareLines(answer, output, kind === "exact", isEqual);
  if (ruling === true) return true;
  const within = tolerance === undefined ? "" : ` (tolerance ${tolerance.toExponential()})`;
  const hint = findHint(answer, output, comparison, isEqual);
  return ruling.replace(/$/m, within) + (hint ? `\n${hint}` : "");
}
