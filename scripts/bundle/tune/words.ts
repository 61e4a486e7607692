// `const words = text.split(/\s+/)`, read by `words[next++]`, becomes a `WordReader`. That cuts out each word
// only when it is asked for, so that millions of strings are not kept, and it reads an integer with no string.
//
// It is sound because the variable is only indexed or measured, and the reader answers as the array would.
// Once an index goes backwards, it makes that array. It gives a number for a word only to a conversion
// that would have made the same of both.

import type { AnyNode, MemberExpression } from "acorn";
import { isCallee, isTarget, keyOf, parentOf } from "../tree";
import { conversionOf, isGap, readSplit } from "./split";
import type { Rewrite } from "./tuner";

function isRead(member: AnyNode, use: AnyNode): boolean {
  if (member.type !== "MemberExpression" || member.object !== use || member.optional) return false;
  if (isTarget(member) || isCallee(member)) return false;
  // Any other index is likely to come again, and then the array is quicker.
  return member.computed
    ? /^(UpdateExpression|Literal)$/.test(member.property.type)
    : keyOf(member) === "length";
}

export const rewriteWords: Rewrite = (node, tuner) => {
  if (node.type !== "VariableDeclarator" || !node.init || tuner.ownMembers.has("split")) return;
  const split = readSplit(node.init);
  const uses = split && tuner.usesOf(node.id)?.filter(({ identifier }) => identifier !== node.id);
  if (!split || !uses || !uses.every(({ identifier }) => isRead(parentOf(identifier), identifier)))
    return;
  const indexed = uses
    .map(({ identifier }) => parentOf(identifier))
    .filter((each) => each.type === "MemberExpression" && each.computed) as MemberExpression[];
  if (!indexed.some(({ property }) => property.type === "UpdateExpression")) return;
  const { edits, helpers } = tuner;
  const name = helpers.use("tune/words", "readWords");
  edits.makeCall(node.init, name, [...split.operands, ...split.rule]);
  for (const member of indexed) {
    edits.replace(
      { start: member.object.end, end: member.property.start },
      conversionOf(parentOf(member), member) ? ".valueAt(" : ".wordAt(",
    );
    edits.wrap(member.property, "", ")");
    edits.replace({ start: member.property.end, end: member.end }, "");
  }
};

// ---- Helpers ----

class WordReader {
  /** The next word's index, and where it starts. That is past the text's end if there is none. */
  private index = 0;
  private at = 0;
  private count = 0;
  private all: string[] | undefined;

  constructor(
    private readonly text: string,
    private readonly separator: string,
    private readonly gaps: string,
    private readonly isRun: boolean,
  ) {
    // A pattern may also split at spaces that are not ASCII.
    const isPlain =
      typeof text === "string" && (typeof separator === "string" || !/[^\0-\x7f]/.test(text));
    this.all = isPlain ? undefined : text.split(separator);
  }

  get length(): number {
    if (this.all) return this.all.length;
    if (this.count === 0)
      for (let at = 0; at <= this.text.length; at = this.startAfter(this.endOf(at))) this.count++;
    return this.count;
  }

  wordAt(index: number): string | undefined {
    if (this.all || typeof index !== "number" || index >>> 0 !== index || index < this.index)
      return (this.all ??= this.text.split(this.separator))[index];
    for (; this.index < index && this.at <= this.text.length; this.index++)
      this.at = this.startAfter(this.endOf(this.at));
    if (this.at > this.text.length) return undefined;
    const start = this.at;
    const end = this.endOf(start);
    this.pass(end);
    return this.text.slice(start, end);
  }

  /** A word's value if it is a plain integer, and otherwise the word. */
  valueAt(index: number): number | string | undefined {
    if (this.all || index !== this.index) return this.wordAt(index);
    const { text, at } = this;
    const first = at < text.length && text.charCodeAt(at) === 45 ? at + 1 : at;
    let value = 0;
    let end = first;
    for (let digit; end < text.length && (digit = text.charCodeAt(end) - 48) >>> 0 < 10; end++)
      value = value * 10 + digit;
    const isWhole = end >= text.length || isGap(text.charCodeAt(end), this.gaps);
    if (!isWhole || end === first || end - first > 15 || (value === 0 && first > at))
      return this.wordAt(index);
    this.pass(end);
    return first > at ? -value : value;
  }

  private pass(end: number): void {
    this.at = this.startAfter(end);
    this.index++;
  }

  private endOf(start: number): number {
    const { text, gaps } = this;
    if (gaps.length === 1) return (text.indexOf(gaps, start) + 1 || text.length + 1) - 1;
    while (start < text.length && !isGap(text.charCodeAt(start), gaps)) start++;
    return start;
  }

  private startAfter(end: number): number {
    const { text, gaps } = this;
    end++;
    while (this.isRun && end < text.length && isGap(text.charCodeAt(end), gaps)) end++;
    return end;
  }
}

export function readWords(
  text: string,
  separator: string,
  gaps: string,
  isRun: boolean,
): WordReader {
  return new WordReader(text, separator, gaps, isRun);
}
