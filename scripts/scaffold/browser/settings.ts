import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Changes } from "../../base/change-files";
import { DEFAULT_CONFIG, parseConfig, type StoredConfig } from "../../problem/config";
import { asJson, readCleanFile } from "../../base/text";
import type { Receipt } from "./receipt";

type Settings = Record<string, unknown>;

/**
 * The values that judgepack wrote: those received last time, or else the defaults from `new`.
 * A setting that still has such a value is not the user's choice, so it may be replaced.
 */
function placeholders(
  id: string,
  stored: Settings,
  receipt: Receipt | undefined,
): Settings | undefined {
  const { timeLimitMs, memoryLimitMb } = DEFAULT_CONFIG;
  const defaults = { title: id, timeLimitMs, memoryLimitMb };
  if (receipt?.settings) return { ...defaults, ...receipt.settings };
  // An old receipt lists no settings, so any value may be the user's. The exception is a folder
  // whose title is still its id: `new` made it, and nothing received was stored in problem.json.
  return receipt && stored.title !== id ? undefined : defaults;
}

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
  const ours = placeholders(id, stored, receipt);
  const [notes, next] = [[] as string[], { ...stored }];
  for (const [key, value] of Object.entries(received)) {
    if (value === undefined || value === stored[key]) continue;
    const [was, now] = [stored[key], value].map((each) => JSON.stringify(each));
    const isOurs =
      key in stored ? stored[key] === ours?.[key] : !(key in (receipt?.settings ?? {}));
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
