// `host CODE SOURCE` serves calls to a role's function. With `INPUT TOUT [ANSWER]` after those, it
// runs the function once, as an interactor.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";
import { messageOf } from "../../base/errors";
import { type CallName, calls, type Load } from "./calls";
import { interact } from "./interact";

export interface Request {
  name: CallName;
  args: unknown[];
}
export interface CallFailure {
  error: string;
  stack: string;
}
export type Response = { result: unknown } | CallFailure;

const [codePath, path, inputPath, , answerPath] = process.argv.slice(2) as [
  string,
  string,
  ...(string | undefined)[],
];
const parameters = ["module", "exports", "require", "__filename", "__dirname"];
const evaluate = compileFunction(readFileSync(codePath, "utf8"), parameters, {
  filename: path,
}) as (...args: unknown[]) => void;
const roleRequire = createRequire(path);

async function load(): Promise<unknown> {
  const module: { exports: unknown } = { exports: {} };
  evaluate(module, module.exports, roleRequire, path, dirname(path));
  const exported = Object(await module.exports) as Record<string, unknown>;
  const found = [exported.default, exported].find((each) => typeof each === "function");
  if (found) return found;
  throw new Error("it must export a function as its default");
}

function asFailure(error: unknown): CallFailure {
  return { error: messageOf(error), stack: (error as Partial<Error> | null)?.stack ?? "" };
}

/** Fails the call in progress. Once that has its response, this does nothing. */
let failCall: ((error: unknown) => void) | undefined;

/** Each request gets exactly one response, or the next request would be given the spare one. */
function serve({ name, args }: Request): Promise<Response> {
  const call = calls[name] as (load: Load, ...args: unknown[]) => Promise<unknown>;
  return new Promise((resolve, reject) => {
    failCall = reject;
    // The pause lets Node report an error in a promise that the function did not await.
    call(load, ...args).then((result) => setImmediate(resolve, result), reject);
  }).then((result) => ({ result }), asFailure);
}

function failInteractor(thrown: unknown): never {
  const { error, stack } = asFailure(thrown);
  console.error(`\njudgepack-error ${error.replaceAll("\n", " ")}\n${stack}`);
  process.exit(3);
}

if (inputPath === undefined) {
  process.on(
    "message",
    (request: Request) => void serve(request).then((response) => process.send?.(response)),
  );
  process.on("uncaughtException", (error) => failCall?.(error));
} else {
  // Exit code 0 accepts, so it must not come from a file that exits as it loads, or from a promise
  // that never settles. The function itself may exit with a verdict.
  const failEarly = (): void => failInteractor("it exited without returning");
  process.on("exit", failEarly).on("beforeExit", failEarly);
  const loadWhole: Load = () => load().finally(() => process.off("exit", failEarly));
  interact(loadWhole, inputPath, answerPath).catch(failInteractor);
}
