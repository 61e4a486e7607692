import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Changes } from "../../change-files";
import { DEFAULT_CONFIG, parseConfig, type StoredConfig } from "../../problem/config";
import { asJson, readCleanFile } from "../../text";
import type { Receipt } from "./receipt";

type Settings = Record<string, unknown>;

/** The values that are ours to replace: those received last time, or else those that `new` wrote. */
function placeholders(
  id: string,
  stored: Settings,
  receipt: Receipt | undefined,
): Settings | undefined {
  const { timeLimitMs, memoryLimitMb } = DEFAULT_CONFIG;
  const defaults = { title: id, timeLimitMs, memoryLimitMb };
  if (receipt?.settings) return { ...defaults, ...receipt.settings };
  // A receipt without settings does not say which limits were received, unless none were stored.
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
