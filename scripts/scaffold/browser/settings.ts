import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Changes } from "../../base/change-files";
import { DEFAULT_CONFIG, parseConfig, type StoredConfig } from "../../problem/config";
import { asJson, readCleanFile } from "../../base/text";
import type { Receipt } from "./receipt";

type Settings = Record<string, unknown>;

/** Brings problem.json up to date, except where the user changed it, with a note for each key. */
export function planSettings(
  dir: string,
  id: string,
  received: StoredConfig,
  receipt: Receipt | undefined,
): { notes: string[]; replace?: Changes["replace"] } {
  const path = join(dir, "problem.json");
  if (!existsSync(path)) return { notes: [] };
  let stored: Settings;
  try {
    stored = JSON.parse(readCleanFile(path).toString()) as Settings;
    parseConfig(stored);
  } catch {
    return { notes: ["problem.json cannot be read, and was left as it is"] };
  }
  // A setting that is still as `new` or the last receipt left it is not the user's choice.
  const { timeLimitMs, memoryLimitMb } = DEFAULT_CONFIG;
  const ours: Settings = { title: id, timeLimitMs, memoryLimitMb, ...receipt?.settings };
  const [notes, next] = [[] as string[], { ...stored }];
  for (const [key, value] of Object.entries(received)) {
    if (value === undefined || value === stored[key]) continue;
    const [was, now] = [stored[key], value].map((each) => JSON.stringify(each));
    const isOurs = key in stored ? stored[key] === ours[key] : !(key in (receipt?.settings ?? {}));
    if (isOurs) next[key] = value;
    if (key === "title" || key === "url" || key === "unsupported") continue;
    notes.push(
      isOurs
        ? `"${key}" is now ${now}`
        : `"${key}" stays ${was ?? "unset"}, although the page says ${now}`,
    );
  }
  return asJson(next) === asJson(stored) ? { notes } : { notes, replace: [path, asJson(next)] };
}
