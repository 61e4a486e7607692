// Advice for a solution that imports or declares a name that its template has too.

import { DOCUMENTED, templateNamesIn } from "./template-names";

/** The words of esbuild, and those of TypeScript. */
const CLASH = /The symbol "(\w+)" has already been declared|local declaration of '(\w+)'/;

/** Adds the remedy to a compiler's message about this source, if it tells of such a clash. */
export function explainClash(message: string, source: string): string {
  const [, ...names] = CLASH.exec(message) ?? [];
  const name = names.find(Boolean) ?? "";
  if (!DOCUMENTED.includes(name) || !templateNamesIn(source)(name)) return message;
  return `${message.replace(/\.$/, "")}. The template has its own ${name}: do not import or declare another`;
}
