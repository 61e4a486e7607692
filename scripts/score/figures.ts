// The best score for each input, and how a run stands beside those.

import { sum } from "../judge/points";
import type { ScoreSummary } from "../base/types";
import type { Entry, Run } from "./history";

export class Bests {
  private readonly byInput = new Map<string, number>();

  constructor(
    readonly objective: "max" | "min",
    runs: Iterable<Run>,
  ) {
    for (const { entries } of runs) {
      for (const { input, score } of entries) {
        const best = this.of(input);
        if (score !== null && (best === null || this.isWorse(best, score)))
          this.byInput.set(input, score);
      }
    }
  }

  of(input: string): number | null {
    return this.byInput.get(input) ?? null;
  }

  private isWorse(score: number, other: number): boolean {
    return this.objective === "max" ? score < other : score > other;
  }

  hasGotWorse({ input, score }: Entry): boolean {
    return score !== null && this.isWorse(score, this.of(input) ?? score);
  }

  /** The score as a percentage of the best: more is better under either objective. */
  relative(entry: Entry): number {
    const { input, score } = entry;
    if (score === null) return 0;
    const best = this.of(input) ?? score;
    // A ratio means nothing unless both are above 0.
    if (score <= 0 || best <= 0) return this.hasGotWorse(entry) ? 0 : 100;
    return 100 * (this.objective === "max" ? score / best : best / score);
  }
}

export function summarise({ entries, ...heading }: Run, bests: Bests): ScoreSummary {
  const scores = entries.flatMap(({ score }) => score ?? []);
  const meanOf = (values: number[]): number | null =>
    values.length === 0 ? null : sum(values) / values.length;
  const namesOf = (chosen: Entry[]): string[] => chosen.map((entry) => entry.case);
  const slowest = entries.toSorted((a, b) => b.timeMs - a.timeMs).at(0);
  return {
    ...heading,
    judged: entries.length,
    total: sum(scores),
    mean: meanOf(scores),
    meanLog10: scores.every((score) => score > 0) ? meanOf(scores.map(Math.log10)) : null,
    relative: meanOf(entries.map((entry) => bests.relative(entry))) ?? 0,
    slowest: slowest ? { case: slowest.case, timeMs: slowest.timeMs } : null,
    worse: namesOf(entries.filter((entry) => bests.hasGotWorse(entry))),
    failed: namesOf(entries.filter(({ score }) => score === null)),
  };
}
