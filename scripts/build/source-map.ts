import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { basename } from "node:path";

/** JavaScript, with the map back to the TypeScript it came from. */
export interface Compiled {
  code: string;
  map: string;
}

export interface SourceLine {
  /** Such as `solution.ts:12`. */
  place: string;
  text: string;
}

/** The source of a position in compiled code. Lines count from 1 and columns from 0. */
export function findSource(
  compiled: Compiled,
  line: number,
  column: number,
): SourceLine | undefined {
  const map = new TraceMap(compiled.map);
  const indent = compiled.code.split("\n")[line - 1]?.search(/\S/) ?? 0;
  const found = originalPositionFor(map, { line, column: Math.max(column, indent) });
  if (found.source === null) return undefined;
  const content = map.sourcesContent?.[map.resolvedSources.indexOf(found.source)] ?? "";
  const text = content.split(/\r\n?|\n/)[found.line - 1] ?? "";
  return { place: `${basename(found.source)}:${found.line}`, text: text.trim() };
}

/** The source of the innermost frame that a stack trace has in the file called `fileName`. */
export function findThrowSite(
  compiled: Compiled,
  fileName: string,
  trace: string,
): SourceLine | undefined {
  const positions = trace
    .split(`${fileName}:`)
    .slice(1)
    .map((rest) => /^([1-9]\d*)(?::(\d+))?/.exec(rest))
    .filter((position) => position !== null);
  // Only frames have columns. A thrown string has no frames, just the line that Node quotes.
  const frames = positions.filter((position) => position[2] !== undefined);
  for (const [, line, column = "1"] of [...frames, ...positions]) {
    const source = findSource(compiled, Number(line), Number(column) - 1);
    if (source) return source;
  }
  return undefined;
}
