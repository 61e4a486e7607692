// Keeps `print` in order with `console.log` and `process.stdout`.
//
// The lines for that must run before the first write of either kind, and `print` does nothing until
// it is called. So the build adds them, and only to code that holds both kinds.

import { type Compiled, prepend } from "./source-map";

/** On this event of `process`, the `print` of `library/io/io.ts` sends what it has gathered. */
const FLUSH_EVENT = '"judgepack:flush"';

/** Any mention counts, such as `const { log } = console`, except of what goes to standard error. */
const OTHER_OUTPUT = /\bconsole\b(?!\.(error|warn|trace|assert)\b)|\bstdout\b/;

/**
 * Node's own stream keeps for later what does not fit into a pipe, and `print` would overtake that.
 * This one writes everything at once, which is what `_handle.setBlocking` would ask for.
 * The `console` of Deno and Bun uses no stream, so it is replaced.
 */
const KEEP_ORDER = `{ // Keeps print and console.log in order
  const { process } = globalThis, { writeSync } = require("fs");
  const write = (bytes, _, done) => {
    process.emit(${FLUSH_EVENT});
    for (let at = 0; at < bytes.length; ) {
      try {
        at += writeSync(1, bytes, at);
      } catch (error) {
        if (error.code !== "EAGAIN") break;
      }
    }
    done();
  };
  let stream;
  const open = () => Object.assign(new (require("stream").Writable)({ write }), { fd: 1, _handle: { setBlocking() {} } });
  Object.defineProperty(process, "stdout", { configurable: true, get: () => stream || (stream = open()) });
  if (process.versions.deno || process.versions.bun)
    globalThis.console = new (require("console").Console)(process.stdout, process.stderr);
}
`;

export function withOrderedOutput(compiled: Compiled): Compiled {
  const { code } = compiled;
  if (!code.includes(`.on(${FLUSH_EVENT}`) || !OTHER_OUTPUT.test(code)) return compiled;
  return prepend(compiled, KEEP_ORDER);
}
