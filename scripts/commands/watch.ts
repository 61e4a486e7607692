import { watch as watchFiles } from "chokidar";
import { basename } from "node:path";
import { displayPath } from "../paths";
import { colours, printError, printNote } from "../report/terminal";

/** One save can be several writes. chokidar reports only the first within 50 ms, so wait longer. */
const SETTLE_MS = 100;
const EDITOR_FILE = /^[.#]|~$|\.(sw.|tmp)$/;

/** Runs a task now and after each save, aborting a run that a save has outdated. Never ends. */
export function watch(
  folders: string[],
  task: (signal: AbortSignal) => Promise<unknown>,
): Promise<never> {
  let latest = new AbortController();
  let finished = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function attempt(signal: AbortSignal, changed?: string): Promise<void> {
    if (signal.aborted) return;
    if (changed) printNote(colours.dim(`\n${displayPath(changed)} changed`));
    await task(signal).catch((error) => signal.aborted || printError(error));
    if (!signal.aborted) printNote(colours.dim("Watching for changes; Ctrl-C stops."));
  }

  function restart(changed?: string): void {
    latest.abort();
    const { signal } = (latest = new AbortController());
    clearTimeout(timer);
    const enqueue = (): unknown => (finished = finished.then(() => attempt(signal, changed)));
    timer = setTimeout(enqueue, changed ? SETTLE_MS : 0);
  }

  return new Promise((_, reject) => {
    watchFiles(folders, {
      ignoreInitial: true,
      ignored: (path) => EDITOR_FILE.test(basename(path)),
    })
      .on("ready", () => restart())
      .on("all", (_event, path) => restart(path))
      .on("error", reject);
  });
}
