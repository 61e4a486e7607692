// Lets a second run read the same input as the first. A file is simply read again. What comes from a pipe
// or a terminal is kept as it arrives.

import type { Readable } from "stream";
import { fs, intercept, isOnNode, isStdin, optionsOf, partOf } from "./files";

const readNow = fs.readSync;

export interface Input {
  /** What has arrived, piece by piece. In a second run, it is what has not yet been given out again. */
  pieces: Uint8Array[];
  hasEnded: boolean;
}

let input: Input = { pieces: [], hasEnded: false };
/** The text that `readFileSync` gave, which is most likely still in memory anyway. */
let wholeText: { text: string; encoding: BufferEncoding } | undefined;
let isSecondRun = false;
/** A stream may have a read under way, whose bytes would be lost to a second run. */
let mayReadAhead = false;
const streams: Readable[] = [];
let isInReadFile = false;
let fileSize: number | undefined;

/** The size of standard input, or -1 if it is no ordinary file. */
function sizeOfFile(): number {
  try {
    const stats = fileSize === undefined && fs.fstatSync(0);
    return (fileSize ??= stats && stats.isFile() ? stats.size : -1);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
    return (fileSize = -1);
  }
}

function readWholeFile(): Buffer {
  const bytes = Buffer.allocUnsafe(sizeOfFile());
  for (let at = 0; at < bytes.length;)
    at += readNow(0, bytes, at, bytes.length - at, at) || Infinity;
  return bytes;
}

function keep(bytes: Uint8Array): void {
  if (bytes.length === 0) input.hasEnded = true;
  else if (sizeOfFile() < 0) input.pieces.push(new Uint8Array(bytes));
}

/** What a second run needs, or undefined if it could miss some of the input. */
export function inputSoFar(): Input | undefined {
  // The listeners would keep the first run's data in memory.
  for (const stream of streams) stream.removeAllListeners();
  if (wholeText) keep(Buffer.from(wholeText.text, wholeText.encoding));
  return mayReadAhead && !input.hasEnded ? undefined : input;
}

export function replayInput(past: Input): void {
  isSecondRun = true;
  input = sizeOfFile() < 0 ? past : { pieces: [readWholeFile()], hasEnded: true };
  // From here on, the next piece is the last of the array.
  input.pieces = input.pieces.filter(({ length }) => length > 0).reverse();
}

function nextPiece(most: number): Uint8Array | undefined {
  const piece = input.pieces.pop();
  if (piece && piece.length > most) input.pieces.push(piece.subarray(most));
  return piece?.subarray(0, most);
}

export function followReadFileSync(): void {
  intercept(fs, "readFileSync", (original, args) => {
    if (!isStdin(args[0])) return original(...args);
    const { encoding } = optionsOf(args[1]);
    isInReadFile = true;
    try {
      if (isSecondRun) {
        // By its path, a file is read from its start each time.
        const isAgain = args[0] !== 0 && input.pieces.length === 0 && sizeOfFile() >= 0;
        const rest = isAgain
          ? [readWholeFile()]
          : input.hasEnded
            ? []
            : [original(args[0]) as Buffer];
        const bytes = Buffer.concat([...input.pieces.splice(0).reverse(), ...rest]);
        return encoding ? bytes.toString(encoding) : bytes;
      }
      const result = original(...args) as string | Buffer;
      if (typeof result !== "string") keep(result);
      else if (encoding && sizeOfFile() < 0) wholeText ??= { text: result, encoding };
      input.hasEnded = true;
      return result;
    } finally {
      isInReadFile = false;
    }
  });
}

export function followReadSync(): void {
  const descriptors = [0];
  intercept(fs, "openSync", (original, args) => {
    const fd = original(...args) as number;
    if (isStdin(args[0]) && !isInReadFile) descriptors.push(fd);
    return fd;
  });
  intercept(fs, "readSync", (original, args) => {
    const { position = args[4] } = optionsOf(args[2]) as { position?: number };
    // A read at a position does not use the input up.
    if (isInReadFile || !descriptors.includes(args[0] as number) || Number(position ?? -1) >= 0)
      return original(...args);
    const room = partOf(args);
    if (isSecondRun) {
      const piece = nextPiece(room.length);
      if (piece) room.set(piece);
      return piece?.length ?? (input.hasEnded ? 0 : original(...args));
    }
    const count = original(...args) as number;
    if (room.length > 0) keep(room.subarray(0, count));
    return count;
  });
}

/** A stream of standard input. `open` makes the engine's own. */
function follow(open: () => Readable, encoding?: BufferEncoding): Readable {
  if (!isSecondRun) {
    const stream = open();
    streams.push(stream);
    if (sizeOfFile() >= 0) return stream;
    // Only a socket of Node's reads nothing while its thread is stopped.
    mayReadAhead ||= !("remoteAddress" in stream) || !isOnNode();
    const push = stream.push.bind(stream);
    stream.push = (piece: Uint8Array | null, ...rest): boolean => {
      if (piece?.length !== 0) keep(piece ?? new Uint8Array(0));
      return push(piece, ...rest);
    };
    return stream;
  }
  const stream = input.hasEnded
    ? new (require("stream") as typeof import("stream")).Readable({ encoding })
    : open();
  const readOn = stream._read.bind(stream);
  stream._read = (size): void => {
    const piece = nextPiece(65536);
    // Each piece has a turn of the event loop to itself, as when it first came.
    if (piece || input.hasEnded) setImmediate(() => stream.push(piece ?? null));
    else readOn(size);
  };
  return Object.assign(stream, { fd: 0 });
}

export function followStreams(): void {
  const original = Object.getOwnPropertyDescriptor(process, "stdin") as PropertyDescriptor;
  const open = (): Readable => (original.get?.call(process) ?? original.value) as Readable;
  let stream: Readable | undefined;
  Object.defineProperty(process, "stdin", {
    configurable: true,
    get: () => (stream ??= follow(open)),
  });
  intercept(fs, "createReadStream", (create, args) => {
    const { fd = args[0], encoding } = optionsOf(args[1]);
    return isStdin(fd) ? follow(() => create(...args) as Readable, encoding) : create(...args);
  });
}
