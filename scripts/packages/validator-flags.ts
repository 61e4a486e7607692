// Stores the input validator's arguments under as few names as is simple.

import { nearest } from "../problem/config";
import { foldersOf, type Package } from "./package";

/** Each case's arguments go under the highest folder whose cases all have the same. */
export function storeValidatorFlags(into: Package, flagsByCase: Map<string, string[]>): void {
  const kinds = new Map<string, Set<string>>();
  for (const [name, flags] of flagsByCase)
    for (const key of [...foldersOf(name), name])
      kinds.set(key, (kinds.get(key) ?? new Set<string>()).add(JSON.stringify(flags)));
  const stored: Record<string, string[]> = {};
  // A case called `big` goes first, since the cases in a folder `big/` would inherit from it.
  for (const [name, flags] of [...flagsByCase].sort(([a], [b]) => a.length - b.length)) {
    if (JSON.stringify(nearest(stored, name) ?? []) === JSON.stringify(flags)) continue;
    stored[foldersOf(name).find((folder) => kinds.get(folder)?.size === 1) ?? name] = flags;
  }
  if (Object.keys(stored).length > 0) into.settings.validatorFlags = stored;
}
