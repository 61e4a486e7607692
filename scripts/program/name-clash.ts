// Advice for a solution that imports or declares a name that its template has too.

/** The words of esbuild, and those of TypeScript. */
const CLASH = /The symbol "(\w+)" has already been declared|local declaration of '(\w+)'/;
const TEMPLATE_NAME =
  /^(read(Numbers?|Int32Array|Float64Array|BigInt|Word|Line)|hasMore|print|fixed|debug|flush)$/;
/** Every release's template has this function. */
const TEMPLATE = /^function (io_)?transfer\(/m;

/** Adds the remedy to a compiler's message about this source, if it tells of such a clash. */
export function explainClash(message: string, source: string): string {
  const [, ...names] = CLASH.exec(message) ?? [];
  const name = names.find(Boolean) ?? "";
  if (!TEMPLATE_NAME.test(name) || !TEMPLATE.test(source)) return message;
  return `${message.replace(/\.$/, "")}. The template has its own ${name}: do not import or declare another`;
}
