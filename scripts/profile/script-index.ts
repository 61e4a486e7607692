// What each place in a profiled bundle is in the TypeScript: its line, and its function.

import type { AnyNode } from "acorn";
import type { Runtime } from "node:inspector";
import { basename } from "node:path";
import { type Compiled, lineStarts, type Origin, SourceMap } from "../bundle/source-map";
import { isFunction, parentOf, parseNodes } from "../bundle/tree";

/** The sources of the glue that bundling adds. */
const GLUE = /^(judgepack-mark|built-in):/;

export interface ScriptFunction {
  /** Empty for an anonymous function. */
  name: string;
  /** A helper that the bundler added has none. */
  origin?: Origin;
  /** Its offsets in the bundle. */
  start: number;
  end: number;
  /** Its lines in the bundle. */
  firstLine: number;
  lastLine: number;
}

/** The identifier that names a function or a class. */
function findNameNode(node: AnyNode): AnyNode | null | undefined {
  const parent = parentOf(node);
  if (parent.type === "VariableDeclarator") return parent.id;
  if ("id" in node && node.id) return node.id;
  if ("key" in parent) return parent.key;
  if (parent.type !== "AssignmentExpression") return undefined;
  return parent.left.type === "MemberExpression" ? parent.left.property : parent.left;
}

export class ScriptIndex extends SourceMap {
  private readonly lineStarts: number[];
  /** A function comes before those that enclose it. */
  private readonly functions: ScriptFunction[] = [];

  constructor(private readonly script: Compiled & { path: string }) {
    super(script);
    this.lineStarts = lineStarts(script.code);
    const functions = parseNodes(script.code).filter(isFunction);
    for (const node of functions.sort((a, b) => a.end - b.end || b.start - a.start))
      this.addFunction(node);
  }

  private nameOf(node: AnyNode): string {
    const id = findNameNode(node);
    if (!id?.loc || (id.type !== "Identifier" && id.type !== "PrivateIdentifier")) return "";
    return this.originOf(id.loc.start)?.name ?? id.name;
  }

  private addFunction(node: AnyNode): void {
    if (!node.loc) return;
    const { start, end } = node.loc;
    const parent = parentOf(node);
    const owner = parent.type === "MethodDefinition" && this.nameOf(parentOf(parentOf(parent)));
    const name = (owner ? `${owner}.` : "") + this.nameOf(node);
    const origin = this.originOf(start);
    // What has neither is a wrapper around the top level.
    if (!name && !origin) return;
    const lines = { firstLine: start.line, lastLine: end.line };
    this.functions.push({ name, origin, start: node.start, end: node.end, ...lines });
  }

  /** Whether a frame of the profile is in this script, and not in Node's own code. */
  holds({ url }: Runtime.CallFrame): boolean {
    return url.endsWith(basename(this.script.path));
  }

  override originOf(position: { line: number; column?: number }): Origin | undefined {
    const origin = super.originOf(position);
    return origin && GLUE.test(origin.source) ? undefined : origin;
  }

  /** The function of a frame that this script holds. The top level has none. */
  functionOf({ lineNumber, columnNumber }: Runtime.CallFrame): ScriptFunction | undefined {
    const offset = this.lineStarts[lineNumber] + columnNumber;
    return this.functions.find(({ start, end }) => start <= offset && offset < end);
  }

  /** The lines of a frame's own code, without those of the functions in it. */
  linesOf(frame: Runtime.CallFrame): number[] {
    const owner = this.functionOf(frame);
    const { firstLine = 1, lastLine = this.lines.length } = owner ?? {};
    const lines = Array.from({ length: lastLine - firstLine + 1 }, (_, i) => firstLine + i);
    return lines.filter((line) => this.functionOnLine(line, owner) === owner);
  }

  mentions(line: number, text: string): boolean {
    return this.lines[line - 1]?.includes(text) ?? false;
  }

  /**
   * The function whose code is on a line. V8 counts the time of an inlined function for its caller,
   * `running`, but on the inlined function's own lines.
   */
  functionOnLine(line: number, running: ScriptFunction | undefined): ScriptFunction | undefined {
    // The line on which a callback starts is mostly the call that takes it, such as `a.map(...)`.
    return this.functions.find(
      (each) =>
        each.firstLine <= line &&
        line <= each.lastLine &&
        (each === running || each.name !== "" || each.firstLine < line),
    );
  }
}
