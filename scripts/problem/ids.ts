// Turns names into folder names.

import { SetupError } from "../base/errors";

const MAX_ID_LENGTH = 50;
export const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** An id from a name in any script: its letters and digits, joined by dashes. */
export function slugify(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ["problem"];
  const slug = [...words.join("-")].slice(0, MAX_ID_LENGTH).join("").replace(/-$/, "");
  return WINDOWS_DEVICE.test(slug) ? `problem-${slug}` : slug;
}

export function isValidId(id: string): boolean {
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]*$/u.test(id) && !id.endsWith(".");
  return isPlain && Buffer.byteLength(id) <= 220 && !WINDOWS_DEVICE.test(id);
}

export function checkId(id: string): string {
  if (isValidId(id)) return id;
  throw new SetupError(
    `"${id}" cannot be an id; use letters, digits and dashes, as in "${slugify(id)}"`,
  );
}
