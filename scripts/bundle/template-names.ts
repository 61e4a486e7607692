// The names that a template declares, in a solution that any release has started.

/** Every template holds this function. */
const MARK = /^function (io_)?transfer\(call\b/m;

export const DOCUMENTED: string[] = (
  "hasMore readWord readLine readNumber readNumbers readInt32Array readFloat64Array readBigInt " +
  "flush print fixed debug"
).split(" ");

/** The templates of earlier releases gave their other functions no prefix. */
const UNPREFIXED = (
  "fail transfer readInput failAtCursor openInput receiveInput findWord failAtWord skipWord " +
  "readAnyNumber openWide sendBytes openOutput putText putDigits putLarge putNumber putBigInt " +
  "putValue putList"
).split(" ");

/** A test for the names of the template's functions. It passes none if the source has no template. */
export function templateNamesIn(source: string): (name: string) => boolean {
  const [mark, prefix] = MARK.exec(source) ?? [];
  if (mark === undefined) return () => false;
  return (name) =>
    DOCUMENTED.includes(name) || (prefix ? name.startsWith(prefix) : UNPREFIXED.includes(name));
}
