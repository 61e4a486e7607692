// Opens the archives that lie inside a contest, within limits that they all share.

import { createWriteStream } from "node:fs";
import { posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { SetupError } from "../../base/errors";
import { scratchPath } from "../../process/cleanup";
import { openArchive } from "../open";
import { checkCount, type Entry, type Source } from "../source";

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
