// The names that a template declares.

/** The template holds this function. */
const MARK = /^function io_transfer\(call\b/m;

export const DOCUMENTED: string[] = (
  "hasMore readWord readLine readNumber readNumbers readInt32Array readFloat64Array readBigInt " +
  "flush print fixed debug"
).split(" ");

/** A test for the names of the template's functions. It passes none if the source has no template. */
export function templateNamesIn(source: string): (name: string) => boolean {
  const hasTemplate = MARK.test(source);
  return (name) => hasTemplate && (DOCUMENTED.includes(name) || name.startsWith("io_"));
}
