import { isScalar, parseDocument, visit } from "yaml";

/**
 * Parses YAML, with each value as the text that was written: `1.10`, `010` and `1e-6` reach a
 * validator or a title unchanged. A key with no value is null.
 */
export function parseYaml(text: string): unknown {
  // Kattis's own reader merges `<<` keys, and takes the last of two equal keys.
  const document = parseDocument(text, { merge: true, uniqueKeys: false, logLevel: "error" });
  if (document.errors.length > 0) throw document.errors[0];
  visit(document, (place, node) => {
    if (!isScalar(node) || place === "key") return;
    if (node.value !== null || typeof place === "number") node.value = node.source;
  });
  return document.toJS();
}

/** The words of a setting that is written as one line. */
export function splitWords(line: string): string[] {
  return line.split(/\s+/).filter(Boolean);
}
