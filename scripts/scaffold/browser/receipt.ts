// `samples/.received.json` records which problem a folder received, and what we wrote there.

import { join } from "node:path";
import * as v from "valibot";
import { readCleanFile } from "../../base/text";

const schema = v.object({
  /** The judge and the contest, in the browser's words. */
  group: v.optional(v.string()),
  /** The SHA-256 of each sample file, by its name. */
  files: v.record(v.pipe(v.string(), v.regex(/^\d+\.(in|ans|interaction)$/)), v.string()),
  /** The settings as they were received, which tells them from those that the user has changed. */
  settings: v.optional(v.record(v.string(), v.unknown())),
});

export type Receipt = v.InferOutput<typeof schema>;

export function receiptPath(dir: string): string {
  return join(dir, "samples", ".received.json");
}

/** Gives nothing if the receipt is missing or damaged. Every sample then counts as the user's. */
export function readReceipt(dir: string): Receipt | undefined {
  try {
    return v.parse(schema, JSON.parse(readCleanFile(receiptPath(dir)).toString()));
  } catch {
    return undefined;
  }
}
