// `rows.flat()` becomes a plain loop. The engine's own defines each item of the result through its slowest path.
//
// It is sound because the loop does as the standard says: it skips a hole, and opens only an array. Anything
// but a plain array goes to the original call.

import { methodCall } from "../tree";
import type { Rewrite } from "./tuner";

export const rewriteFlat: Rewrite = (node, { edits, helpers }) => {
  const flat = methodCall(node, "flat");
  if (flat?.args.length === 0)
    edits.makeCall(node, helpers.use("tune/flat", "flatten"), [flat.object]);
};

// ---- Helpers ----

export function flatten(rows: unknown[]): unknown[] {
  if (!Array.isArray(rows) || rows.constructor !== Array || rows.flat !== Array.prototype.flat)
    return rows.flat();
  const items: unknown[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (Array.isArray(row)) {
      for (let j = 0; j < row.length; j++) if (row[j] !== undefined || j in row) items.push(row[j]);
    } else if (row !== undefined || i in rows) items.push(row);
  }
  return items;
}
