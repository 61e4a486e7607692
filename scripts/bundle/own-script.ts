// The part of a compiled script that is the user's: all but the library, the template's unedited
// functions and the bundler's helpers. Those are known, and parsing them would be most of a build's time.

import type { AnyNode } from "acorn";
import { defaultTemplate } from "../problem/template";
import { templateNamesIn } from "./compile";
import { type Compiled, LIBRARY_PREFIX, type Origin, SourceMap } from "./source-map";
import { parseNodes, variableOf } from "./tree";

/** A declaration at the top level, as esbuild prints one. Those of its own helpers are less regular. */
const DECLARATION =
  /^(?:var __\w+ = .*(?:\n[ })].*)*|(?:function|var) (?:.*(?:\n[ `].*)+\n[}\])]+;?|.*;))$/gm;
/** A larger script is mostly data, and is left as it is. */
const MAX_PARSED_BYTES = 1 << 20;

export function parseUnlessHuge(
  code: string,
  options?: { locations: boolean },
): AnyNode[] | undefined {
  try {
    return code.length > MAX_PARSED_BYTES ? undefined : parseNodes(code, options);
  } catch {
    // An expression has more terms than the parser has stack.
    return undefined;
  }
}

let bareTemplate: string | undefined;

/** Whether the function that starts there is the template's to the letter, but for its spacing. */
function isUnedited({ lines, line }: Origin): boolean {
  const bare = (code: string): string => code.replace(/\s+/g, "");
  const text = bare(lines.slice(line - 1, lines.indexOf("}", line) + 1).join(""));
  return text !== "" && (bareTemplate ??= bare(defaultTemplate())).includes(text);
}

export class OwnScript {
  /** The code, with spaces in place of what is not the user's, so that every offset holds. */
  readonly text: string;
  /** The names that the template's functions mention. Those uses are out of sight. */
  readonly namesInTemplate = new Set<string>();
  private parsed?: { nodes: AnyNode[] | undefined };

  constructor(readonly compiled: Compiled) {
    const { code } = compiled;
    const map = new SourceMap(compiled);
    const tests = new Map(
      [...map.files.values()].map(({ file, lines }) => [file, templateNamesIn(lines.join("\n"))]),
    );
    let [line, counted] = [1, 0];
    this.text = code.replace(DECLARATION, (text, at: number) => {
      line += code.slice(counted, at).split("\n").length - 1;
      counted = at;
      const origin = map.originOf({ line });
      const [, given = ""] = /^function (\w+)/.exec(origin?.lines[origin.line - 1] ?? "") ?? [];
      const isTemplate =
        origin !== undefined && tests.get(origin.file)?.(given) && isUnedited(origin);
      if (isTemplate)
        for (const word of text.match(/[\w$]+/g) ?? []) this.namesInTemplate.add(word);
      const isKnown = origin ? origin.file.startsWith(LIBRARY_PREFIX) : text.startsWith("var __");
      return isTemplate || isKnown ? text.replace(/.+/g, ({ length }) => " ".repeat(length)) : text;
    });
  }

  /** Every node of its syntax tree, parents first; or undefined if it is too much to parse. */
  get nodes(): AnyNode[] | undefined {
    // Every build waits for this, and lines and columns would add a sixth.
    return (this.parsed ??= { nodes: parseUnlessHuge(this.text, { locations: false }) }).nodes;
  }

  /** The same, if its variables can be worked out too. That takes more stack than parsing does. */
  get scopedNodes(): AnyNode[] | undefined {
    try {
      return this.nodes?.some(variableOf) ? this.nodes : undefined;
    } catch {
      return undefined;
    }
  }
}
