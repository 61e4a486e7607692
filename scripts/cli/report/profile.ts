import type { Recording } from "../../profile/record";
import type { Summary } from "../../profile/summary";
import { clip, visible } from "../../base/visible";
import { colours } from "./terminal";

const ROWS = 10;
/** A row with a smaller share than this is left out. */
const LEAST_SHARE = 0.005;
/** The shares of a shorter run are mostly chance. */
const SHORT_MS = 50;
const TEXT_WIDTH = 70;

const STOPS = {
  time: "it was still running",
  memory: "it was far past the memory limit",
  output: "it was past the output limit",
};

/** How long the run took, why it was stopped if it was, and its memory. */
export function formatRun({ elapsedMs, memoryMb, stoppedFor }: Recording): string {
  const memory = `${memoryMb.toFixed(1)} MB`;
  if (stoppedFor)
    return `Stopped after ${elapsedMs} ms, as ${STOPS[stoppedFor]}. Peak memory: ${memory}.`;
  const advice = " That is too short to tell much: name a larger case, file or shape.";
  return `Ran for ${elapsedMs} ms. Peak memory: ${memory}.${elapsedMs < SHORT_MS ? advice : ""}`;
}

/** Lines up the rows under the first, which holds the titles. Shares are set to the right. */
function table(shareColumns: number, rows: string[][]): string {
  const cells = rows.map((row) => row.map(visible));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < shareColumns ? cell.padStart("100.0%".length) : cell.padEnd(widths[column]);
  const [titles, ...body] = cells.map((row) => row.map(pad).join("  ").trimEnd());
  return [colours.bold(titles), ...body].join("\n");
}

export function formatHotSpots({ samples, functions, lines, garbage }: Summary): string {
  const share = (count: number): string => `${((100 * count) / (samples || 1)).toFixed(1)}%`;
  const isHot = ({ self }: { self: number }, rank: number): boolean =>
    rank < ROWS && self > LEAST_SHARE * samples;
  const functionRows = functions
    .filter((row, rank) => isHot(row, rank) || row === garbage)
    .map(({ self, total, name, place }) => [share(self), share(total), name, place]);
  const lineRows = lines
    .filter(isHot)
    .map(({ self, place, text }) => [share(self), place, clip(text, TEXT_WIDTH)]);
  return [
    table(2, [["Self", "Total", "Function", ""], ...functionRows]),
    ...(lineRows.length > 0 ? [table(1, [["Self", "Line", ""], ...lineRows])] : []),
  ].join("\n\n");
}
