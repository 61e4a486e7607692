import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

/** The names whose doc comments hold an "O(…)", in the form that `guard` takes them. */
export function namesWithStatedCosts(dir) {
  const names = new Set();
  function visit(node, owner) {
    const own = node.name?.getText();
    const name = owner && own ? `${owner}#${own}` : (own ?? owner);
    if (node.jsDoc?.some((comment) => /\bO\(/.test(comment.getText()))) names.add(name);
    for (const member of node.members ?? []) visit(member, name);
  }
  for (const file of readdirSync(dir, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const text = readFileSync(join(dir, file), "utf8");
    for (const node of ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true).statements)
      visit(node);
  }
  return names;
}
