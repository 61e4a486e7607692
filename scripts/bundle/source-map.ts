import {
  decodedMappings,
  encodedMappings,
  type EncodedSourceMap,
  originalPositionFor,
  type SourceMapSegment,
  TraceMap,
} from "@jridgewell/trace-mapping";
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

/** The offset at which each line starts. */
export function lineStarts(code: string): number[] {
  return [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
}

/** For each line of compiled code, the places in it whose origins are known. */
export type Segments = SourceMapSegment[][];

/** The same map with other segments. */
export function changeSegments(map: string, change: (lines: Segments) => Segments): string {
  const json = JSON.parse(map) as EncodedSourceMap;
  const lines = change(decodedMappings(new TraceMap(json)) as Segments);
  const mappings = encodedMappings(new TraceMap({ ...json, mappings: lines }));
  return JSON.stringify({ ...json, mappings });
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

interface SourceFile {
  /** As the map has it: a URL, relative to the entry's folder. */
  source: string;
  /** The same as a path. */
  file: string;
  lines: string[];
}

export interface Origin extends SourceFile {
  line: number;
  column: number;
  /** What an identifier there was called, if bundling renamed it. */
  name: string | null;
}

/** Finds where a place in compiled code came from. Lines count from 1 and columns from 0. */
export class SourceMap {
  /** Those of the compiled code. */
  readonly lines: string[];
  readonly files = new Map<string | null, SourceFile>();
  private readonly map: TraceMap;

  constructor({ code, map }: Compiled) {
    this.lines = code.split("\n");
    this.map = new TraceMap(map);
    for (const [index, url] of this.map.resolvedSources.entries()) {
      const source = this.map.sources[index] ?? "";
      const lines = (this.map.sourcesContent?.[index] ?? "").split(/\r\n?|[\n\u2028\u2029]/);
      this.files.set(url, { source, file: decodePath(source), lines });
    }
  }

  /** A column in the indent stands for the line's first token. */
  originOf({ line, column = 0 }: { line: number; column?: number }): Origin | undefined {
    const indent = this.lines[line - 1]?.search(/\S|$/) ?? 0;
    const found = originalPositionFor(this.map, { line, column: Math.max(column, indent) });
    const file = this.files.get(found.source);
    return file && found.line !== null ? { ...found, ...file } : undefined;
  }
}

export interface SourceLine {
  /** Such as `solution.ts:12`, as seen from the entry's folder. */
  place: string;
  text: string;
}

export function quote({ file, line, lines }: Origin): SourceLine {
  return { place: `${file}:${line}`, text: lines[line - 1]?.trim() ?? "" };
}

/** For one look-up alone, since it reads the whole map. */
export function findSource(
  compiled: Compiled,
  line: number,
  column: number,
): SourceLine | undefined {
  const origin = new SourceMap(compiled).originOf({ line, column });
  return origin && quote(origin);
}

/** A map's sources are URLs. */
function decodePath(source: string): string {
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
