import { existsSync } from "node:fs";
import type { Config } from "../problem/config";
import { oneLine } from "../problem/text";
import { listProblemIds, loadProblem, problemDir } from "../problem/workspace";
import { createProblem } from "../scaffold/create";
import { identify, parseLink, slugify } from "../scaffold/ids";
import type { Payload } from "./payload";
import { readReceipt } from "./receipt";
import { refreshSamples } from "./samples";

export interface Received {
  id: string;
  title: string;
  isNew: boolean;
  samples: number;
  /** Where the user's own sample files went, if they were in the way. */
  backups: string[];
  unsupported: Config["unsupported"];
}

/** What makes two problems the same. On other judges one page may hold several problems. */
function identityOf({ url, group, name }: Payload): string {
  return identify(url)?.id ?? JSON.stringify([url || group, name]);
}

/** A folder that was not received is known by its link; with no link, by its name. */
function identityOfFolder(root: string, id: string): string | undefined {
  const receipt = readReceipt(problemDir(root, id));
  if (receipt) return receipt.identity;
  try {
    const { url, title = id } = loadProblem(root, id).config;
    return url ? identityOf({ url, name: title, group: "", tests: [] }) : id;
  } catch {
    return undefined; // A folder whose settings cannot be read is left alone.
  }
}

function freeId(root: string, wanted: string): string {
  let id = wanted;
  for (let number = 2; existsSync(problemDir(root, id)); number++) id = `${wanted}-${number}`;
  return id;
}

function findUnsupported({ interactive, input, output }: Payload): Config["unsupported"] {
  if (interactive) return "interactive";
  const usesFiles = (input && input.type !== "stdin") || (output && output.type !== "stdout");
  return usesFiles ? "files" : undefined;
}

/** Creates or refreshes a problem's folder. It is synchronous, so a burst cannot interleave. */
export function receive(root: string, payload: Payload): Received {
  const identity = identityOf(payload);
  const known = identify(payload.url);
  const existing = listProblemIds(root).find((id) => identityOfFolder(root, id) === identity);
  const id = existing ?? freeId(root, known?.id ?? slugify(payload.name));
  const title = oneLine(payload.name) || id;
  const unsupported = findUnsupported(payload);
  createProblem(root, id, {
    title,
    url: parseLink(payload.url)?.href,
    timeLimitMs: Math.ceil(payload.timeLimit ?? 0) || undefined,
    memoryLimitMb: Math.ceil(payload.memoryLimit ?? 0) || undefined,
    node: known?.node,
    unsupported,
  });
  const backups = refreshSamples(problemDir(root, id), identity, payload.tests);
  return {
    id,
    title,
    isNew: existing === undefined,
    samples: payload.tests.length,
    backups,
    unsupported,
  };
}
