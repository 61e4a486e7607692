// What the helpers for input and output share. Like all of this folder, it runs on a judge.

/** The module's own object, so that a function which is replaced here is replaced for the solution. */
export const fs = require("fs") as typeof import("fs");

type Call = (...args: unknown[]) => unknown;

/** Puts `instead` in the place of one of a module's functions. */
export function intercept(
  owner: object,
  name: string,
  instead: (original: Call, args: unknown[]) => unknown,
): void {
  const functions = owner as Record<string, Call>;
  const original = functions[name];
  functions[name] = (...args) => instead(original, args);
}

export function isOnNode(): boolean {
  return !process.versions.deno && !process.versions.bun;
}

export function isStdin(file: unknown): boolean {
  return file === 0 || file === "/dev/stdin" || file === "/dev/fd/0" || file === "/proc/self/fd/0";
}

export function isStdout(file: unknown): boolean {
  return file === 1 || file === "/dev/stdout" || file === "/dev/fd/1" || file === "/proc/self/fd/1";
}

export interface Options {
  encoding?: BufferEncoding;
  fd?: number;
  flag?: string;
  flags?: string;
}

/** A string in the place of the options is an encoding. */
export function optionsOf(given: unknown): Options {
  return typeof given === "string" ? { encoding: given as BufferEncoding } : (given ?? {});
}

/** The part of its buffer that `readSync` or `writeSync` is given, in either form of their arguments. */
export function partOf([, view, first, second]: unknown[]): Uint8Array {
  const { buffer, byteOffset, byteLength } = view as Uint8Array;
  const given = (
    typeof first === "object" && first ? first : { offset: first, length: second }
  ) as {
    offset?: number;
    length?: number;
  };
  const offset = given.offset ?? 0;
  // As for Node's `writeSync`, a length that is no number, such as an encoding, means all the rest.
  const length = typeof given.length === "number" ? given.length : byteLength;
  return new Uint8Array(buffer, byteOffset, byteLength).subarray(offset, offset + length);
}

/** Has `readFile` and its like go through their `Sync` forms, for the standard streams. */
export function followWholeFiles(): void {
  for (const name of ["readFile", "writeFile", "appendFile"]) {
    const isStandard = name === "readFile" ? isStdin : isStdout;
    const run = (args: unknown[]): Promise<unknown> =>
      new Promise((resolve) =>
        resolve((fs as never as Record<string, Call>)[`${name}Sync`](...args)),
      );
    intercept(fs.promises, name, (original, args) =>
      isStandard(args[0]) ? run(args) : original(...args),
    );
    intercept(fs, name, (original, args) => {
      if (!isStandard(args[0])) return original(...args);
      const done = args.pop() as Call;
      run(args).then(
        (result) => process.nextTick(done, null, result),
        (error) => process.nextTick(done, error),
      );
    });
  }
}
