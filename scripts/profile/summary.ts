// Adds up a profile's samples by function and by line of TypeScript.

import type { Profiler } from "node:inspector";
import { quote, type SourceLine } from "../bundle/source-map";
import type { ScriptFunction, ScriptIndex } from "./script-index";

/** The functions in which the sampler waits, before the solution starts and after it ends. */
const SAMPLER_WAITS = ["startSampler", "waitForSave"];

/** Every method of `console` starts in this one function of Node's. */
const CONSOLE_CALL = "consoleCall";

const ADDED = "added by the bundler";

export interface FunctionRow {
  name: string;
  /** Such as `solution.ts:12`, or for Node's own code, who called it. It may be empty. */
  place: string;
  /** Samples in its own code. */
  self: number;
  /** Samples in it or in what it called. */
  total: number;
}

export interface LineRow extends SourceLine {
  /** The line as the bundle has it. */
  code: string;
  self: number;
}

export interface Summary {
  samples: number;
  /** Both lists have the hottest first. */
  functions: FunctionRow[];
  lines: LineRow[];
  /** This is among `functions` too, even with no samples. */
  garbage: FunctionRow;
}

function hottestFirst<Row extends { self: number }>(rows: Map<string, Row>): Row[] {
  return [...rows.values()].sort((a, b) => b.self - a.self);
}

class Tally {
  samples = 0;
  readonly functions = new Map<string, FunctionRow>();
  readonly lines = new Map<string, LineRow>();
  readonly garbage = this.row("(garbage collection)");

  constructor(
    private readonly nodes: Map<number, Profiler.ProfileNode>,
    private readonly index: ScriptIndex,
  ) {}

  private row(name: string, place = ""): FunctionRow {
    const row = this.functions.get(`${name} ${place}`) ?? { name, place, self: 0, total: 0 };
    this.functions.set(`${name} ${place}`, row);
    return row;
  }

  private rowOf(found: ScriptFunction | undefined): FunctionRow {
    if (!found) return this.row("(top level)");
    const place = found.origin ? quote(found.origin).place : ADDED;
    return this.row(found.name || "(anonymous)", place);
  }

  /** All that Node does for one call, such as `console.log`, goes into the row of that call. */
  private builtInRow(name: string, stack: FunctionRow[], isOutermost: boolean): FunctionRow {
    if (name === "(garbage collector)") return this.garbage;
    if (name === "(idle)") return this.row("(waiting)");
    if (stack.length === 0) return this.row("(Node itself)");
    const caller = stack[stack.length - 1];
    if (!isOutermost) return caller;
    if (/wasm/i.test(name)) return this.row("(WebAssembly)", `from ${caller.name}`);
    const shown = name === CONSOLE_CALL ? "console.*" : name || "(anonymous)";
    return this.row(shown, `built in, from ${caller.name}`);
  }

  /** A recursive function is on the stack many times, and is counted once. */
  private count(row: FunctionRow, stack: FunctionRow[], samples: number): void {
    if (samples <= 0) return;
    this.samples += samples;
    row.self += samples;
    for (const each of new Set([...stack, row])) each.total += samples;
  }

  private countLine(line: number, samples: number): void {
    const origin = this.index.originOf({ line });
    if (!origin) return;
    const { place, text } = quote(origin);
    const row = this.lines.get(place) ?? { place, text, code: this.index.lines[line - 1], self: 0 };
    row.self += samples;
    this.lines.set(place, row);
  }

  /** Counts a frame of the script's own, and returns its row. */
  private countOwn(node: Profiler.ProfileNode, stack: FunctionRow[]): FunctionRow {
    const running = this.index.functionOf(node.callFrame);
    const row = this.rowOf(running);
    let unplaced = node.hitCount ?? 0;
    for (const { line, ticks } of node.positionTicks ?? []) {
      this.count(this.rowOf(this.index.functionOnLine(line, running)), [...stack, row], ticks);
      this.countLine(line, ticks);
      unplaced -= ticks;
    }
    this.count(row, stack, unplaced);
    return row;
  }

  private childrenOf({ children = [] }: Profiler.ProfileNode): Profiler.ProfileNode[] {
    return children.flatMap((id) => this.nodes.get(id) ?? []);
  }

  private isHelper({ callFrame }: Profiler.ProfileNode): boolean {
    const found = this.index.holds(callFrame) ? this.index.functionOf(callFrame) : undefined;
    return found !== undefined && found.origin === undefined;
  }

  /** Whether a frame is Node's, or a helper that the build added. Either way it has no lines of its own. */
  private isForeign(node: Profiler.ProfileNode): boolean {
    return !this.index.holds(node.callFrame) || this.isHelper(node);
  }

  /** Whether such a call runs the solution's code again, whose lines are counted by themselves. */
  private leadsBack(node: Profiler.ProfileNode): boolean {
    return this.childrenOf(node).some((child) => !this.isForeign(child) || this.leadsBack(child));
  }

  /** Those in the solution's own code are left out. */
  private samplesUnder(node: Profiler.ProfileNode): number {
    const calls = this.childrenOf(node).filter((child) => this.isForeign(child));
    return calls.reduce((sum, child) => sum + this.samplesUnder(child), node.hitCount ?? 0);
  }

  /** The calls that a frame makes. The helper that stands in for one of `fs`'s functions is passed over. */
  private callsOf(node: Profiler.ProfileNode): Profiler.ProfileNode[] {
    return this.childrenOf(node).flatMap((child) => {
      const isStandIn = /^$|<computed>/.test(child.callFrame.functionName) && this.isHelper(child);
      return isStandIn ? this.callsOf(child) : [child];
    });
  }

  /**
   * V8 does not say which line called such a function. Of the caller's lines that name it,
   * the one with the most samples of its own is taken.
   */
  private countCall(call: Profiler.ProfileNode, caller: Profiler.ProfileNode): void {
    const { functionName: name } = call.callFrame;
    const sampled = (caller.positionTicks ?? []).toSorted((a, b) => b.ticks - a.ticks);
    const lines = [...sampled.map(({ line }) => line), ...this.index.linesOf(caller.callFrame)];
    const word =
      name === CONSOLE_CALL
        ? "console."
        : `${this.index.holds(call.callFrame) ? "" : "."}${name.split(".").at(-1)}`;
    const line = name
      ? lines.find((line) => this.index.mentions(line, word) && this.index.originOf({ line }))
      : undefined;
    if (line !== undefined) this.countLine(line, this.samplesUnder(call));
  }

  /** V8 keeps only the top 255 frames of a stack, so this never recurses deeply. */
  visit(node: Profiler.ProfileNode, stack: FunctionRow[], isCalledByScript: boolean): void {
    const { callFrame, hitCount = 0 } = node;
    if (callFrame.url.endsWith("sampler.cjs") && SAMPLER_WAITS.includes(callFrame.functionName))
      return;
    const isOwn = !this.isForeign(node);
    const row = isOwn
      ? this.countOwn(node, stack)
      : isCalledByScript && this.isHelper(node)
        ? this.row(callFrame.functionName || "(anonymous)", ADDED)
        : this.builtInRow(callFrame.functionName, stack, isCalledByScript);
    if (!isOwn) this.count(row, stack, hitCount);
    const deeper = isOwn || isCalledByScript ? [...stack, row] : stack;
    for (const child of this.callsOf(node)) {
      if (isOwn && this.isForeign(child) && (this.isHelper(child) || !this.leadsBack(child)))
        this.countCall(child, node);
      this.visit(child, deeper, isOwn);
    }
  }
}

export function summarize({ nodes }: Profiler.Profile, index: ScriptIndex): Summary {
  const tally = new Tally(new Map(nodes.map((node) => [node.id, node])), index);
  tally.visit(nodes[0], [], false);
  const { samples, garbage, functions, lines } = tally;
  return { samples, garbage, functions: hottestFirst(functions), lines: hottestFirst(lines) };
}
