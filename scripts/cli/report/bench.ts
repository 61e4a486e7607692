import type { Mean } from "../../bench/figures";
import { visible } from "../../base/visible";
import type { BenchResult } from "../../base/types";
import { colours } from "./terminal";

function formatFigures({ medianMs, ratio, memoryMb, message }: BenchResult): string {
  if (medianMs === null) return colours.yellow(message);
  const time = `${medianMs.toFixed(1)} ms`;
  const times = ratio === null ? "" : `${ratio.toFixed(2)}×`;
  const memory = `${memoryMb?.toFixed(1) ?? "?"} MB`;
  return `${time.padStart(11)} ${times.padStart(9)} ${memory.padStart(9)}`;
}

/** The programs' figures on one input. */
export function formatTimings(results: BenchResult[]): string {
  const width = Math.max(...results.map(({ program }) => visible(program).length));
  return [
    colours.bold(visible(`${results[0].problem} ${results[0].input}`)),
    ...results.map(
      (result) => `  ${visible(result.program).padEnd(width)} ${formatFigures(result)}`,
    ),
  ].join("\n");
}

export function formatMean({ rival, slowdown, count }: Mean): string {
  const times = `${slowdown.toPrecision(3)}× the time of ${visible(rival)}`;
  return `Geometric mean over ${count} inputs: the bundle takes ${times}.`;
}
