// Changes to the text of compiled code, which keep its source map true. Each change touches only the
// punctuation around some operands, so changes within those operands do not disturb it.

import type { AnyNode } from "acorn";
import { changeSegments, type Compiled, lineStarts, type Segments } from "./source-map";

type Span = Pick<AnyNode, "start" | "end">;

interface Edit extends Span {
  text: string;
  /** Orders the edits that start at one place, so that brackets nest. */
  rank: number;
}

/** `moved` has the new offset of each character of the old code, or -1 if it is gone. */
function moveSegments(oldLines: Segments, moved: Int32Array, old: string, code: string): Segments {
  const [before, after] = [lineStarts(old), lineStarts(code)];
  const lines: Segments = after.map(() => []);
  let line = 0;
  for (const [index, segments] of oldLines.entries()) {
    for (const segment of segments) {
      const offset = moved[before[index] + segment[0]];
      if (!(offset >= 0)) continue;
      while (after[line + 1] <= offset) line++;
      segment[0] = offset - after[line];
      lines[line].push(segment);
    }
  }
  return lines;
}

export class Edits {
  private readonly edits: Edit[] = [];
  private readonly isReplaced: Uint8Array;

  constructor(private readonly compiled: Compiled) {
    this.isReplaced = new Uint8Array(compiled.code.length);
  }

  /** Whether an end of a node lies in text that has been replaced. */
  hasTaken({ start, end }: Span): boolean {
    return this.isReplaced[start] === 1 || this.isReplaced[end - 1] === 1;
  }

  replace({ start, end }: Span, text: string): void {
    this.isReplaced.fill(1, start, end);
    this.edits.push({ start, end, text, rank: Infinity });
  }

  private surround({ start, end }: Span, before: string, after: string, inset: number): void {
    const depth = this.compiled.code.length - (end - start) + inset + this.edits.length / 2 ** 24;
    this.edits.push({ start, end: start, text: before, rank: depth });
    this.edits.push({ start: end, end, text: after, rank: -depth });
  }

  /** Of two wraps of one span, the earlier is the outer. */
  wrap(span: Span, before: string, after: string): void {
    this.surround(span, before, after, 0);
  }

  /** Passes a node's value to a function, before any `more` arguments. */
  passTo(node: AnyNode, name: string, more = ""): void {
    const [open, close] = node.type === "SequenceExpression" ? "()" : ["", ""];
    this.wrap(node, `${name}(${open}`, `${close}${more && `, ${more}`})`);
  }

  /** Makes a node into a call. An argument is new text, or a node within it. Nodes keep their order. */
  makeCall(node: AnyNode, name: string, args: (AnyNode | string)[]): void {
    // The call takes the node's place, and so lies within any wrap of it.
    this.surround(node, `${name}(`, ")", 0.5);
    let [at, text] = [node.start, ""];
    for (const [index, arg] of args.entries()) {
      text += (index > 0 ? ", " : "") + (typeof arg === "string" ? arg : "");
      if (typeof arg === "string") continue;
      const isList = arg.type === "SequenceExpression";
      if (at < arg.start) this.replace({ start: at, end: arg.start }, text + (isList ? "(" : ""));
      [at, text] = [arg.end, isList ? ")" : ""];
    }
    if (at < node.end) this.replace({ start: at, end: node.end }, text);
  }

  apply(): Compiled {
    const { code: old, map } = this.compiled;
    if (this.edits.length === 0) return this.compiled;
    const edits = this.edits.toSorted((a, b) => a.start - b.start || a.rank - b.rank);
    // Where each character has gone. What is put before a character belongs to it.
    const moved = new Int32Array(old.length + 1).fill(-1);
    let [code, at] = ["", 0];
    for (const { start, end, text, rank } of [
      ...edits,
      { start: old.length, end: 0, text: "", rank: 0 },
    ]) {
      for (let i = at; i < start; i++) if (moved[i] < 0) moved[i] = code.length + i - at;
      code += old.slice(at, start);
      if (rank > 0 && moved[start] < 0) moved[start] = code.length;
      code += text;
      at = end;
    }
    return { code, map: changeSegments(map, (lines) => moveSegments(lines, moved, old, code)) };
  }
}
