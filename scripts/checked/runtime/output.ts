// Some doubtful values become findings only if they are printed.

type Listener = (text: string) => void;

const listeners = new Set<Listener>();

function intercept(): void {
  const { stdout } = process;
  const write = stdout.write.bind(stdout) as (...args: unknown[]) => boolean;
  stdout.write = (text: unknown, ...rest: unknown[]) => {
    if (typeof text === "string") listeners.forEach((listener) => listener(text));
    return write(text, ...rest);
  };
  if (!process.versions.deno && !process.versions.bun) return;
  // Their console goes past the stream.
  const { log } = console;
  console.log = (...values: unknown[]) => {
    const text = values
      .filter((value) => typeof value === "string" || typeof value === "number")
      .join(" ");
    listeners.forEach((listener) => listener(text));
    log(...values);
  };
}

/** From now on, the listener hears what `console.log` and `process.stdout.write` are given. */
export function watchOutput(listener: Listener): void {
  if (listeners.size === 0) intercept();
  listeners.add(listener);
}
