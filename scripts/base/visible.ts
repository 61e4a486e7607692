import { decode, STRAY_BYTE } from "./text";

const NAMED: Record<string, string> = { "\t": "\\t", "\r": "\\r", "\n": "\\n" };
/** Control and format characters, and every space but the ordinary one. */
const INVISIBLE = /(?! )[\p{C}\p{Z}]/gu;

function escape(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  if (code >> 8 === STRAY_BYTE >> 8) return `\\x${(code - STRAY_BYTE).toString(16)}`;
  return NAMED[character] ?? `\\u{${code.toString(16)}}`;
}

/** Spells out invisible characters, so that they can be seen and cannot steer a terminal. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, escape);
}

/** At most `width` characters from `start`, with a mark at each end that was cut. */
export function clip(text: string, width: number, start = 0): string {
  // A cut between the two halves of a character such as an emoji moves past it.
  const whole = (at: number): number => at + Number((text.codePointAt(at - 1) ?? 0) > 0xffff);
  const [from, to] = [whole(start), whole(start + width)];
  const [before, after] = [from > 0 && text !== "", text.length > to];
  return `${before ? "…" : ""}${text.slice(from, to)}${after ? "…" : ""}`;
}

/** The start of a text, short enough to print. */
export function excerpt(text: string, maxLines = 20): string {
  const lines = text.trimEnd().split("\n", maxLines + 1);
  const shown = lines.slice(0, maxLines).map((line) => visible(clip(line, 200)));
  if (lines.length > maxLines) shown.push("…");
  return shown.join("\n");
}

/** As `excerpt`, for bytes of any size: only the lines that are shown are decoded. */
export function excerptBytes(bytes: Buffer, maxLines = 20): string {
  const lines: string[] = [];
  let at = 0;
  while (at < bytes.length && lines.length < maxLines) {
    const end = bytes.indexOf("\n", at) + 1 || bytes.length + 1;
    lines.push(decode(bytes.subarray(at, Math.min(end - 1, at + 1024))));
    at = end;
  }
  const rest = at < bytes.length ? `\n… (${bytes.length - at} more bytes)` : "";
  return excerpt(lines.join("\n"), maxLines) + rest;
}

export function indent(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}
