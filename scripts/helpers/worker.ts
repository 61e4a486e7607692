// The thread in which one helper file runs.

import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "../errors";
import { type CallName, calls, type LoadHelper } from "./calls";

export interface WorkerData {
  code: string;
  path: string;
}
export interface Request {
  name: CallName;
  args: unknown[];
}
export type Reply = { result: unknown } | { error: string; stack: string };

const { code, path } = workerData as WorkerData;
const evaluate = compileFunction(code, ["module", "exports", "require"], { filename: path }) as (
  ...args: unknown[]
) => void;
const helperRequire = createRequire(path);

function load(): unknown {
  const module: { exports: { default?: unknown } } = { exports: {} };
  evaluate(module, module.exports, helperRequire);
  if (typeof module.exports.default === "function") return module.exports.default;
  throw new Error("it must export a function as its default");
}

async function serve({ name, args }: Request): Promise<Reply> {
  try {
    const call = calls[name] as (load: LoadHelper, ...args: unknown[]) => Promise<unknown>;
    return { result: await call(load, ...args) };
  } catch (error) {
    return { error: messageOf(error), stack: (error as Partial<Error> | null)?.stack ?? "" };
  }
}

parentPort?.on("message", (request: Request) => {
  void serve(request).then((reply) => parentPort?.postMessage(reply));
});
