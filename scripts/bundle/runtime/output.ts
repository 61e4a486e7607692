// One buffer for every way of writing to standard output. It is sent when it is full, before a wait for
// input, and at the end. Node's own stream makes a system call for each write, and at `process.exit` it
// drops what a pipe has not yet taken.

import type { Writable } from "stream";
import { fs, intercept, isOnNode, isStdout, optionsOf, partOf } from "./files";

const writeNow = fs.writeSync;
const gathered = Buffer.allocUnsafe(65536);
let gatheredSize = 0;
/** The first writes are sent at once, so that a few lines show even if the program then hangs. */
let promptWrites = 100;
let isSendDue = false;
let hasPrint = false;
let isTakingPrint = false;

/** All output leaves by `send`. `rerun.ts` replaces that, and reads the rest. */
export const outlet = { send: writeAll, sentSize: 0, hasAppended: false };

export function writeAll(bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length;) {
    try {
      const count = writeNow(1, bytes, at, bytes.length - at);
      at += count;
      outlet.sentSize += count;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** As with `console.log`, it is no error if nobody reads the output any more. */
function sendQuietly(bytes: Uint8Array): void {
  try {
    outlet.send(bytes);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
  }
}

function sendGathered(): void {
  if (gatheredSize > 0) sendQuietly(gathered.subarray(0, gatheredSize));
  gatheredSize = 0;
}

/** On this event, `print` hands what it holds to `writeSync`. */
function takePrinted(): void {
  if (!hasPrint || isTakingPrint) return;
  isTakingPrint = true;
  try {
    (process as NodeJS.EventEmitter).emit("judgepack:flush");
  } finally {
    isTakingPrint = false;
  }
}

export function sendOutput(): void {
  takePrinted();
  sendGathered();
}

function gather(data: string | Uint8Array): void {
  // A letter takes up to three bytes.
  const most = 3 * data.length;
  if (gatheredSize + most > gathered.length) sendGathered();
  if (most > gathered.length)
    return sendQuietly(typeof data === "string" ? Buffer.from(data) : data);
  let i = 0;
  if (typeof data !== "string") gathered.set(data, gatheredSize);
  // A call into Node costs as much as copying a few dozen letters.
  else if (data.length < 48)
    for (; i < data.length && data.charCodeAt(i) < 0x80; i++)
      gathered[gatheredSize + i] = data.charCodeAt(i);
  gatheredSize +=
    typeof data === "string" && i < data.length ? gathered.write(data, gatheredSize) : data.length;
}

function write(data: string | Uint8Array): void {
  takePrinted();
  gather(data);
  if (promptWrites > 0) {
    promptWrites--;
    sendGathered();
  } else if (!isSendDue) {
    // This comes before the event loop can wait for input.
    process.nextTick(() => {
      isSendDue = false;
      sendGathered();
    });
    isSendDue = true;
  }
}

/** For a program that may write, wait or end in a way that cannot be followed. */
export function sendEachWrite(): void {
  promptWrites = Infinity;
}

export function sendAtExit(): void {
  process.on("exit", () => {
    sendEachWrite();
    sendOutput();
  });
}

export function sendBeforeReads(): void {
  for (const name of ["readSync", "readFileSync"])
    intercept(fs, name, (original, args) => {
      sendOutput();
      return original(...args);
    });
}

/** It needs `followWriteSync` too. */
export function followPrint(): void {
  hasPrint = true;
}

export function followWriteSync(): void {
  intercept(fs, "writeSync", (original, args) => {
    const [fd, data, , encoding] = args;
    if (fd !== 1) return original(...args);
    if (typeof data === "string") {
      const text =
        typeof encoding === "string" ? Buffer.from(data, encoding as BufferEncoding) : data;
      write(text);
      return Buffer.byteLength(text);
    }
    if (!isTakingPrint) sendOutput();
    if (!ArrayBuffer.isView(data)) return original(...args);
    // Whoever passes bytes has gathered them already, and means them to go now.
    const bytes = partOf(args);
    if (isTakingPrint) gather(bytes);
    else outlet.send(bytes);
    return bytes.length;
  });
}

function lineOf(values: unknown[]): string {
  let line = "";
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const isPlain =
      typeof value === "string"
        ? values.length === 1 || i > 0 || !value.includes("%")
        : typeof value === "number" && !Object.is(value, -0);
    if (!isPlain) return (require("util") as typeof import("util")).format(...values);
    line += (i === 0 ? "" : " ") + (value as string);
  }
  return line;
}

export function followConsoleLog(): void {
  console.log = (...values) => write(lineOf(values) + "\n");
}

function openStream(defaultEncoding?: BufferEncoding): Writable {
  const stream = new (require("stream") as typeof import("stream")).Writable({
    defaultEncoding,
    write(bytes: Buffer, _, done): void {
      write(bytes);
      done();
    },
  });
  const writeInTurn = stream.write.bind(stream) as (...args: unknown[]) => boolean;
  stream.write = (...args: unknown[]): boolean => {
    const isPlain = args.length === 1 && typeof args[0] === "string" && !defaultEncoding;
    if (!isPlain || stream.writableLength > 0) return writeInTurn(...args);
    write(args[0] as string);
    return true;
  };
  // Solutions ask Node's own stream to block, which this one always does.
  return Object.assign(stream, {
    fd: 1,
    _handle: { setBlocking(): void {} },
    close: (done?: () => void) => stream.end(done),
  });
}

export function followStdout(): void {
  let stream: Writable | undefined;
  Object.defineProperty(process, "stdout", {
    configurable: true,
    get: () => (stream ??= openStream()),
  });
  // The `console` of Deno and Bun uses no stream.
  if (!isOnNode())
    Object.assign(
      console,
      new (require("console") as Console).Console(process.stdout, process.stderr),
    );
}

/** Opening "/dev/stdout" again would empty it, if it is a file. It needs `followWriteSync` too. */
export function followOutputFiles(): void {
  const noteFlags = (flags: unknown): void =>
    void (outlet.hasAppended ||= typeof flags === "string" && flags.includes("a"));
  for (const name of ["writeFileSync", "appendFileSync"])
    intercept(fs, name, (original, args) => {
      const [file, data, options] = args;
      const { encoding, flag = name[0] } = optionsOf(options);
      if (isStdout(file)) return void fs.writeSync(1, data as string, null, encoding);
      noteFlags(flag);
      return original(...args);
    });
  intercept(fs, "openSync", (original, args) => {
    if (isStdout(args[0])) return 1;
    noteFlags(args[1]);
    return original(...args);
  });
  intercept(fs, "closeSync", (original, args) =>
    args[0] === 1 ? sendOutput() : original(...args),
  );
  intercept(fs, "createWriteStream", (original, args) => {
    const { fd = args[0], flags, encoding } = optionsOf(args[1]);
    if (isStdout(fd)) {
      const stream = openStream(encoding);
      // Only a stream that is given a path has a file to open.
      if (fd !== 1) setImmediate(() => [stream.emit("open", 1), stream.emit("ready")]);
      return stream;
    }
    noteFlags(flags);
    return original(...args);
  });
}
