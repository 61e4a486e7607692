// The names that the template declares, and the advice for a solution that declares one again.

/** The template holds this function. */
const MARK = /^function io_transfer\(call\b/m;

const DOCUMENTED: string[] = (
  "hasMore readWord readLine readNumber readNumbers readInt32Array readFloat64Array readBigInt " +
  "flush print fixed debug"
).split(" ");

/** A test for the names of the template's functions. It passes none if the source has no template. */
export function templateNamesIn(source: string): (name: string) => boolean {
  const hasTemplate = MARK.test(source);
  return (name) => hasTemplate && (DOCUMENTED.includes(name) || name.startsWith("io_"));
}

/** The words of esbuild, and those of TypeScript. */
const CLASH = /The symbol "(\w+)" has already been declared|local declaration of '(\w+)'/;

/** Adds the remedy to a compiler's message about this source, if it tells of such a clash. */
export function explainClash(message: string, source: string): string {
  const [, ...names] = CLASH.exec(message) ?? [];
  const name = names.find(Boolean) ?? "";
  if (!DOCUMENTED.includes(name) || !templateNamesIn(source)(name)) return message;
  return `${message.replace(/\.$/, "")}. The template has its own ${name}: do not import or declare another`;
}
