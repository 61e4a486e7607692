const NAMED: Record<string, string> = { "\t": "\\t", "\r": "\\r", "\n": "\\n" };
/** Control and format characters, and every space but the ordinary one. */
const INVISIBLE = /(?! )[\p{C}\p{Z}]/gu;

function escape(character: string): string {
  return NAMED[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** Spells out invisible characters, so that they can be seen and cannot steer a terminal. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, escape);
}

/** At most `width` characters from `start`, with a mark at each end that was cut. */
export function clip(text: string, width: number, start = 0): string {
  const [before, after] = [start > 0 && text !== "", text.length > start + width];
  return `${before ? "…" : ""}${text.slice(start, start + width)}${after ? "…" : ""}`;
}

/** The start of a text, short enough to print. */
export function excerpt(text: string, maxLines = 20): string {
  const lines = text.trimEnd().split("\n", maxLines + 1);
  const shown = lines.slice(0, maxLines).map((line) => visible(clip(line, 200)));
  if (lines.length > maxLines) shown.push("…");
  return shown.join("\n");
}

export function indent(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}
