import { basename, join } from "node:path";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { compile } from "../build/compile";
import { type Compiled, findThrowSite } from "../build/source-map";
import { messageOf, SetupError } from "../errors";
import { SCRIPTS_DIR } from "../paths";
import { findFile, type Problem } from "../problem/workspace";
import { scratchFile } from "../process/cleanup";
import type { CallArguments, CallName, CallResult } from "./calls";
import type { Reply, Request, WorkerData } from "./worker";

export const HELPER_TIMEOUT_MS = 20_000;

/** A checker, validator, generator or brute force is at fault, and so the solution is not. */
export class HelperError extends SetupError {}

let workerScript: Promise<string> | undefined;

async function buildWorkerScript(): Promise<string> {
  const entry = join(SCRIPTS_DIR, "helpers", "worker.ts");
  const { code } = await compile(entry, {
    packages: "external",
    supported: { "dynamic-import": false },
    // The script lies in a temporary folder, but its packages are the harness's.
    banner: {
      js: `"use strict"; require = require("node:module").createRequire(${JSON.stringify(entry)});`,
    },
  });
  return scratchFile("worker.cjs", code);
}

/**
 * One of a problem's helper files, in a thread of its own: there it can loop for ever, exit or
 * print without harming the harness or its output.
 */
export class Helper {
  private readonly inTurn = pLimit(1);
  private compiled?: Compiled;
  private worker?: Worker;
  private settle?: (reply: Reply) => void;

  constructor(
    private readonly path: string,
    private readonly timeoutMs = HELPER_TIMEOUT_MS,
  ) {}

  call<Name extends CallName>(name: Name, ...args: CallArguments<Name>): Promise<CallResult<Name>> {
    return this.inTurn(async () => {
      const reply = await this.send({ name, args });
      if ("result" in reply) return reply.result as CallResult<Name>;
      const site = this.compiled && findThrowSite(this.compiled, this.path, reply.stack);
      throw new HelperError(`${site?.place ?? basename(this.path)} failed: ${reply.error}`);
    });
  }

  /** Stops the thread, failing the call in progress. A later call starts a new one. */
  close(reason = "it was stopped"): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.settle?.({ error: reason, stack: "" });
  }

  private async start(): Promise<Worker> {
    this.compiled ??= await compile(this.path).catch((error) => {
      throw new HelperError(`${basename(this.path)} does not build: ${messageOf(error)}`);
    });
    const workerData: WorkerData = { code: this.compiled.code, path: this.path };
    const worker = new Worker(await (workerScript ??= buildWorkerScript()), {
      workerData,
      stdout: true,
    });
    const lost = (reason: string): unknown => worker === this.worker && this.close(reason);
    worker.stdout.on("data", (chunk: Buffer) => process.stderr.write(chunk));
    worker.on("message", (reply: Reply) => worker === this.worker && this.settle?.(reply));
    worker.on("error", (error) => lost(messageOf(error)));
    worker.on("exit", () => lost("it exited without returning"));
    return worker;
  }

  private async send(request: Request): Promise<Reply> {
    const worker = (this.worker ??= await this.start());
    const timer = setTimeout(
      () => this.close(`no result after ${this.timeoutMs / 1000} s`),
      this.timeoutMs,
    );
    const reply = new Promise<Reply>((resolve) => (this.settle = resolve));
    worker.postMessage(request);
    return reply.finally(() => clearTimeout(timer));
  }
}

/** One of a problem's optional helper files, if it is there. Nothing runs until it is called. */
export function openHelper(problem: Problem, name: string): Helper | undefined {
  const path = findFile(problem, name);
  return path === undefined ? undefined : new Helper(path);
}
