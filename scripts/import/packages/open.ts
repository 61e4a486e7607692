import {
  createReadStream,
  existsSync,
  lstatSync,
  opendirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import type * as Yauzl from "yauzl";
import { messageOf, SetupError } from "../../errors";
import { isFolder, portablePath } from "../../paths";
import { checkCount, type Entry, followLinks, type Listing, Source } from "./source";

/** What version control, package managers and macOS leave in a folder. */
const CLUTTER = /(^|\/)(\.git|node_modules|__MACOSX|\.DS_Store)(\/|$)/;
const [FILE_TYPE, LINK_TYPE] = [0o170000, 0o120000];
const MAX_LINK_BYTES = 4096;

export function fileEntry(path: string): Entry {
  return { size: statSync(path).size, open: () => Promise.resolve(createReadStream(path)) };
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
        if (CLUTTER.test(name)) continue;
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
async function* verified(
  stream: Readable,
  { fileName, crc32: expected }: Yauzl.Entry,
): AsyncGenerator<Buffer> {
  // It came with Node 20.15.
  const { crc32 } = (await import("node:zlib")) as {
    crc32?: (bytes: Buffer, before: number) => number;
  };
  let sum = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    sum = crc32?.(chunk, sum) ?? expected;
    yield chunk;
  }
  if (sum !== expected) throw new SetupError(`${fileName} is damaged in the archive`);
}

/** yauzl refuses names that are absolute or hold `..`, and files longer than they claim to be. */
async function listZip(path: string): Promise<Listing> {
  const yauzl = await import("yauzl");
  const zip = await promisify<string, Yauzl.Options, Yauzl.ZipFile>(yauzl.open)(path, {
    lazyEntries: true,
    autoClose: false,
  });
  const listing: Listing = { files: new Map(), links: new Map(), close: () => zip.close() };
  checkCount(zip.entryCount);
  const openStream = promisify<Yauzl.Entry, Readable>(zip.openReadStream.bind(zip));

  async function add(entry: Yauzl.Entry): Promise<void> {
    const [name, size] = [entry.fileName.replace(/^(\.\/)+/, ""), entry.uncompressedSize];
    if (name.endsWith("/") || name === "" || CLUTTER.test(name)) return;
    const open = async (): Promise<Readable> =>
      Readable.from(verified(await openStream(entry), entry), { objectMode: false });
    if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) !== LINK_TYPE)
      listing.files.set(name, { size, open });
    else listing.links.set(name, size > MAX_LINK_BYTES ? "/" : await text(await open()));
  }

  await new Promise((resolve, reject) => {
    zip.on("entry", (entry: Yauzl.Entry) => void add(entry).then(() => zip.readEntry(), reject));
    zip.on("end", resolve).on("error", reject).readEntry();
  });
  return listing;
}

/** A folder, a zip archive under any name, or a single `.prob` file. */
export async function openSource(typed: string): Promise<{ source: Source; close: () => void }> {
  if (!existsSync(typed)) throw new SetupError("there is no such file or folder");
  const name = basename(resolve(typed));
  if (isFolder(typed)) {
    const dir = realpathSync(typed);
    return { source: new Source(name, followLinks(listFolder(dir)), dir), close() {} };
  }
  if (name.endsWith(".prob"))
    return { source: new Source(name, new Map([[name, fileEntry(typed)]])), close() {} };
  if (!statSync(typed).isFile()) throw new SetupError("it is neither a folder nor a file");
  const listing = await listZip(typed).catch((error: unknown) => {
    if (error instanceof SetupError) throw error;
    const isOther = messageOf(error).startsWith("End of central directory");
    throw new SetupError(
      isOther
        ? "it is not a whole zip archive; unpack any other kind first"
        : `the archive is refused: ${messageOf(error)}`,
    );
  });
  return {
    source: new Source(name.replace(/\.(zip|kpp)$/i, ""), followLinks(listing)),
    close: () => listing.close(),
  };
}
