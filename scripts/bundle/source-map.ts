import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LIBRARY_DIR } from "../base/paths";

/** What the names of `judgepack/lib`'s files start with, in bundles and in their maps. */
export const LIBRARY_PREFIX = "judgepack:";

/** JavaScript, with the map back to the TypeScript it came from. */
export interface Compiled {
  code: string;
  map: string;
}

export const USE_STRICT = '"use strict";';

/** Puts whole lines before and after compiled code, and keeps its map true. */
export function surround({ code, map }: Compiled, before: string, after: string): Compiled {
  // If the code starts with this directive, so does `before`, since it counts only at the very top.
  const body = code.replace(/^"use strict";\n/, "");
  const shift = before.split("\n").length - 1 - (body === code ? 0 : 1);
  const json = JSON.parse(map) as { mappings: string };
  const mappings = ";".repeat(shift) + json.mappings;
  return { code: before + body + after, map: JSON.stringify({ ...json, mappings }) };
}

/** Puts whole lines before compiled code, but after its "use strict". */
export function prepend(compiled: Compiled, lines: string): Compiled {
  const directive = compiled.code.startsWith(USE_STRICT) ? `${USE_STRICT}\n` : "";
  return surround(compiled, directive + lines, "");
}

/** The `file:` URL of one of a map's sources. `dir` is the entry's folder. */
export function sourceUrl(source: string, dir: string): string {
  const inLibrary = `${LIBRARY_PREFIX}lib/`;
  return source.startsWith(inLibrary)
    ? pathToFileURL(join(LIBRARY_DIR, source.slice(inLibrary.length))).href
    : new URL(source, pathToFileURL(join(dir, "/"))).href;
}

/**
 * With this, the engine's own stack traces and a debugger name lines of TypeScript. A trace reads
 * better with the library's short names, but a debugger has to open its files.
 */
export function withInlineMap({ code, map }: Compiled, dir: string, isDebugged = false): Compiled {
  const json = JSON.parse(map) as { sources: string[] };
  const sources = json.sources.map((source) =>
    source.startsWith(LIBRARY_PREFIX) && !isDebugged ? source : sourceUrl(source, dir),
  );
  const encoded = Buffer.from(JSON.stringify({ ...json, sources })).toString("base64");
  return { code: `${code}//# sourceMappingURL=data:application/json;base64,${encoded}\n`, map };
}

export interface SourceLine {
  /** Such as `solution.ts:12`, as seen from the entry's folder. */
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
  const index = map.resolvedSources.indexOf(found.source);
  const text = (map.sourcesContent?.[index] ?? "").split(/\r\n?|\n/)[found.line - 1] ?? "";
  return { place: `${decodePath(map.sources[index] ?? "")}:${found.line}`, text: text.trim() };
}

/** A map's sources are URLs. */
export function decodePath(source: string): string {
  try {
    return decodeURIComponent(source);
  } catch {
    return source;
  }
}

/**
 * The sources of the frames that a stack trace has in the file called `fileName`, innermost first.
 * Frames in the library are left out, if there are others: the mistake is its caller's.
 */
export function findFrames(compiled: Compiled, fileName: string, trace: string): SourceLine[] {
  const positions = trace
    .split(`${fileName}:`)
    .slice(1, 20)
    .map((rest) => /^([1-9]\d*)(?::(\d+))?/.exec(rest))
    .filter((position) => position !== null);
  // Only frames have columns. A thrown string has no frames, just the line that Node quotes.
  const frames = positions.filter((position) => position[2] !== undefined);
  const sources = (frames.length > 0 ? frames : positions)
    .map(([, line, column = "1"]) => findSource(compiled, Number(line), Number(column) - 1))
    .filter((source) => source !== undefined);
  const own = sources.filter(({ place }) => !place.startsWith(LIBRARY_PREFIX));
  return own.length > 0 ? own : sources;
}
