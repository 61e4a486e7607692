// Lists the files of a folder or a zip archive without reading them yet, and opens the archives inside.

import { isUtf8 } from "node:buffer";
import {
  constants,
  createReadStream,
  createWriteStream,
  existsSync,
  lstatSync,
  opendirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, posix, resolve } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import type { Entry as ZipEntry } from "yauzl";
import { codeOf, messageOf, SetupError } from "../base/errors";
import { isFolder, portablePath } from "../base/paths";
import { scratchPath } from "../process/cleanup";
import { checkCount, type Entry, followLinks, type Listing, Source } from "./source";

const CLUTTER_NAMES = [
  // Version control, package managers and Python.
  /^(\.git|\.gitkeep|\.svn|\.hg|node_modules|__pycache__)$/,
  // Archivers and desktops.
  /^(__MACOSX|\._.*|\.DS_Store|Icon\r|Thumbs\.db|desktop\.ini|.*:Zone\.Identifier)$/i,
  // Editors' backups and locks.
  /^(.*~|#.*#|\.#.*|\..*\.sw.|.*\.(bak|orig))$/,
];
const MAX_LINK_BYTES = 4096;
export const ARCHIVE = /\.(zip|kpp)$/i;

/** Whether a file is one that tools leave in folders, and so no part of a package. */
function isClutter(path: string): boolean {
  return path.split("/").some((name) => CLUTTER_NAMES.some((pattern) => pattern.test(name)));
}

function mayRun(mode: number): boolean {
  return (mode & 0o111) !== 0;
}

export function fileEntry(path: string): Entry {
  const { size, mode } = statSync(path);
  return {
    size,
    isExecutable: mayRun(mode),
    realPath: path,
    open: () => Promise.resolve(createReadStream(path)),
  };
}

export function textEntry(contents: string): Entry {
  const bytes = Buffer.from(contents);
  return { size: bytes.length, open: () => Promise.resolve(Readable.from([bytes])) };
}

export function listFolder(root: string): Listing {
  const listing: Listing = { files: new Map(), links: new Map(), close() {} };
  let count = 0;
  for (const pending = [root]; pending.length > 0;) {
    const dir = opendirSync(pending.pop() as string);
    try {
      for (let entry = dir.readSync(); entry; entry = dir.readSync()) {
        const path = join(dir.path, entry.name);
        const name = portablePath(root, path);
        if (isClutter(name)) continue;
        checkCount(++count);
        const stats = lstatSync(path);
        if (stats.isDirectory()) pending.push(path);
        if (stats.isFile()) listing.files.set(name, fileEntry(path));
        if (!stats.isSymbolicLink()) continue;
        const target = readlinkSync(path);
        listing.links.set(name, isAbsolute(target) ? portablePath(dirname(path), target) : target);
      }
    } finally {
      dir.closeSync();
    }
  }
  return listing;
}

/** Checks each file against its CRC, which yauzl leaves to its caller. */
async function* verified(stream: Readable, entry: ZipEntry): AsyncGenerator<Buffer> {
  let sum = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    // Node has `crc32` from 20.15 on. An older one skips the check.
    sum = crc32?.(chunk, sum) ?? entry.crc32;
    yield chunk;
  }
  if (sum !== entry.crc32) throw new SetupError(`${entry.fileName} is damaged in the archive`);
}

/** Many archivers write UTF-8 and do not mark it, which by the format would be DOS's code page. */
function nameOf({ fileName, fileNameRaw }: ZipEntry): string {
  // That code page gives one letter for each byte.
  const isUnmarked = fileName.length === fileNameRaw.length && isUtf8(fileNameRaw);
  return isUnmarked ? fileNameRaw.toString().replaceAll("\\", "/") : fileName;
}

/** yauzl refuses names that are absolute or hold `..`, and files longer than they claim to be. */
async function listZip(path: string): Promise<Listing> {
  const { openPromise } = await import("yauzl");
  const zip = await openPromise(path, { autoClose: false }).catch((error: unknown) => {
    if (codeOf(error)) throw error;
    throw new SetupError("it is not a whole zip archive; unpack any other kind first");
  });
  const listing: Listing = { files: new Map(), links: new Map(), close: () => zip.close() };
  try {
    checkCount(zip.entryCount);
    for await (const entry of zip.eachEntry()) {
      const [name, size] = [nameOf(entry).replace(/^(\.\/)+/, ""), entry.uncompressedSize];
      if (name.endsWith("/") || name === "" || isClutter(name)) continue;
      if (entry.isEncrypted()) throw new SetupError("it has a password; unpack it first");
      const open = async (): Promise<Readable> =>
        Readable.from(verified(await zip.openReadStreamPromise(entry), entry), {
          objectMode: false,
        });
      // An archive made on Unix keeps each file's mode in the upper half of this field.
      const mode = entry.externalFileAttributes >>> 16;
      if ((mode & constants.S_IFMT) !== constants.S_IFLNK)
        listing.files.set(name, { size, isExecutable: mayRun(mode), open });
      else listing.links.set(name, size > MAX_LINK_BYTES ? "/" : await text(await open()));
    }
  } catch (error) {
    zip.close();
    throw new SetupError(`the archive is refused: ${messageOf(error)}`);
  }
  return listing;
}

export interface Opened {
  source: Source;
  close: () => void;
}

async function openArchive(path: string, name: string): Promise<Opened> {
  const listing = await listZip(path);
  const close = (): void => listing.close();
  try {
    return { source: new Source(name.replace(ARCHIVE, ""), followLinks(listing)), close };
  } catch (error) {
    close();
    throw error;
  }
}

/** A folder, a zip archive under any name, or a single `.prob` file. */
export async function openSource(typed: string): Promise<Opened> {
  if (!existsSync(typed)) throw new SetupError("there is no such file or folder");
  const name = basename(resolve(typed));
  if (isFolder(typed)) {
    const dir = realpathSync(typed);
    return { source: new Source(name, followLinks(listFolder(dir)), dir), close() {} };
  }
  if (name.endsWith(".prob"))
    return { source: new Source(name, new Map([[name, fileEntry(typed)]])), close() {} };
  if (!statSync(typed).isFile()) throw new SetupError("it is neither a folder nor a file");
  return openArchive(typed, name);
}

const MAX_ARCHIVES = 2000;
const MAX_COPIED_GB = 16;

export class Archives {
  private readonly closers: (() => void)[] = [];
  private count = 0;
  private copiedBytes = 0;

  constructor(
    /** How many files the import holds so far. */
    private fileCount: number,
  ) {}

  /** An archive is read from its end, so one inside another must first be copied out. */
  private async copyOut(entry: Entry): Promise<string> {
    if (this.copiedBytes + entry.size > MAX_COPIED_GB * 2 ** 30)
      throw new SetupError(
        `the archives inside archives are over ${MAX_COPIED_GB} GB; unpack them first`,
      );
    this.copiedBytes += entry.size;
    const path = scratchPath("archive");
    await pipeline(await entry.open(), createWriteStream(path));
    return path;
  }

  async open(source: Source, path: string): Promise<Source> {
    if (++this.count > MAX_ARCHIVES)
      throw new SetupError(`there are over ${MAX_ARCHIVES} archives; import a part at a time`);
    checkCount(this.fileCount);
    const entry = source.entry(path);
    const archive = await openArchive(
      entry.realPath ?? (await this.copyOut(entry)),
      posix.basename(path),
    );
    this.closers.push(archive.close);
    checkCount((this.fileCount += archive.source.fileCount));
    return archive.source;
  }

  close(): void {
    for (const close of this.closers) close();
  }
}
