// Which parts of a bundle are the user's own, and which line each came from. The library, npm
// packages and the template's functions overflow on purpose, and are left alone.

import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { AnyNode } from "acorn";
import { decodePath } from "../../bundle/source-map";
import { templateNamesIn } from "../../bundle/template-names";

export interface Place {
  /** As seen from the problem's folder. */
  file: string;
  line: number;
  text: string;
}

/** The bundler's own modules and the library have a prefix with a colon. */
const NOT_OWN = /^[\w-]{2,}:|(^|\/)node_modules\//;

const SILENCER = /(\/\/|\/\*)\s*judgepack-ignore\b/;
const LONE_SILENCER = new RegExp(`^\\s*${SILENCER.source}`);

interface OwnFile {
  file: string;
  lines: string[];
  isTemplateFunction(name: string): boolean;
}

function readSource(file: string, text: string): OwnFile {
  return {
    file,
    lines: text.split(/\r\n?|[\n\u2028\u2029]/),
    isTemplateFunction: templateNamesIn(text),
  };
}

export class OwnCode {
  private readonly map: TraceMap;
  private readonly sources = new Map<string | null, OwnFile>();

  constructor(map: string) {
    this.map = new TraceMap(map);
    for (const [index, url] of this.map.resolvedSources.entries()) {
      const file = decodePath(this.map.sources[index] ?? "");
      if (!NOT_OWN.test(file))
        this.sources.set(url, readSource(file, this.map.sourcesContent?.[index] ?? ""));
    }
  }

  private locate({ loc }: AnyNode): { source: OwnFile; line: number; column: number } | undefined {
    const found = loc && originalPositionFor(this.map, loc.start);
    const source = found && this.sources.get(found.source);
    return source ? { source, line: found.line ?? 1, column: found.column ?? 0 } : undefined;
  }

  /** The source from the start of a node to the end of its line, or "" if it is not the user's. */
  sourceAt(node: AnyNode): string {
    const at = this.locate(node);
    return at?.source.lines[at.line - 1]?.slice(at.column) ?? "";
  }

  /** Where a node starts, if that line is to be checked. */
  placeOf(node: AnyNode): Place | undefined {
    const at = this.locate(node);
    if (!at) return undefined;
    const [above = "", text = ""] = [at.line - 2, at.line - 1].map((i) => at.source.lines[i]);
    if (SILENCER.test(text) || LONE_SILENCER.test(above)) return undefined;
    return { file: at.source.file, line: at.line, text };
  }

  isTemplateFunction(node: AnyNode): boolean {
    if (node.type !== "FunctionDeclaration") return false;
    const name = /^function (\w+)/.exec(this.sourceAt(node))?.[1];
    const at = this.locate(node);
    return name !== undefined && at?.column === 0 && at.source.isTemplateFunction(name);
  }
}
