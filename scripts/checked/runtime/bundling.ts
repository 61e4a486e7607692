// Errors that Node would raise on the source, and that the bundle hides.

import type { Site } from "../site";
import { report } from "./log";

export function reportEarlyUse(site: Site): void {
  report(
    site,
    `${site.name} is used before its declaration has run. Node would throw, but in the bundle it is ` +
      "undefined. Move the declaration up, or call main() last.",
  );
}

/** The top-level `await` that is waiting now. */
let waiting: Site | undefined;
let isListening = false;

function reportEndlessWait(): void {
  if (!waiting) return;
  report(
    waiting,
    "This await never settles, so the code after it never runs. Node would exit with 13, but the " +
      "bundle exits with 0. Settle the promise on every path.",
  );
}

export function watchAwait(site: Site, value: unknown): void {
  if (!(value instanceof Promise)) return;
  if (!isListening) process.on("beforeExit", reportEndlessWait);
  isListening = true;
  waiting = site;
  const settle = (): undefined => (waiting = undefined);
  value.then(settle, settle);
}
