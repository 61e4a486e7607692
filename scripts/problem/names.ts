// What may be a problem's id, and which problem a name stands for. Every command asks here.

import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { SetupError } from "../base/errors";
import { portablePath } from "../base/paths";
import { identify } from "./judges";
import { listProblemIds, problemDir } from "./workspace";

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

/** How a contest names a problem, such as `e`, `f2` or AtCoder's `ex`. */
const LETTER = /^([a-z]\d?|ex)$/i;

export interface Match {
  /** The problems that the name fits. For a letter, the newest comes last. */
  ids: string[];
  /**
   * `exact`: an id, a link or a path. `spelling`: a judge's name for it, such as `CF4A` or `abc300_e`.
   * The last two are only short forms, which could as well name a new problem.
   */
  by: "exact" | "spelling" | "letter" | "ending";
}

/** The id as it is spelled on a disk that may not mind the case of letters. */
function storedId(root: string, name: string | undefined): string | undefined {
  const ids = listProblemIds(root);
  if (name === undefined || ids.includes(name)) return name;
  const twin = ids.find((id) => id.toLowerCase() === name.toLowerCase());
  return twin && existsSync(problemDir(root, name)) ? twin : undefined;
}

/** The problem whose folder holds a path; by default, the one that the user stands in. */
export function idAt(root: string, path = "."): string | undefined {
  const [id] = portablePath(join(root, "problems"), resolve(path)).split("/");
  return storedId(root, id);
}

/** The problem named by its id, by `problems/<id>/`, by its link or by a path in its folder. */
function findExact(root: string, name: string): string | undefined {
  const isId = basename(dirname(name)) === "problems" || !/[\\/]./.test(name);
  const id = storedId(root, isId ? basename(name) : identify(name)?.id);
  return id ?? (/^\.+$|[\\/.]/.test(name) && existsSync(name) ? idAt(root, name) : undefined);
}

/** Whether a name is the last parts of an id. Judges join those parts in their own ways. */
function isSpelling(name: string, id: string): boolean {
  const [wanted, parts] = [name, id].map((each) => each.toLowerCase().split(/[-_/ ]/));
  return parts.some((_, start) => parts.slice(start).join("") === wanted.join(""));
}

function createdAt(root: string, id: string): number {
  const { birthtimeMs, mtimeMs } = statSync(problemDir(root, id));
  // A disk that keeps no time of creation gives 0 for it.
  return birthtimeMs || mtimeMs;
}

export function matchName(root: string, name: string): Match {
  const exact = findExact(root, name);
  if (exact !== undefined) return { ids: [exact], by: "exact" };
  const all = name === "" ? [] : listProblemIds(root);
  const isLetter = LETTER.test(name);
  const lettered = all.filter((id) => isLetter && new RegExp(`[-_\\d]${name}$`, "i").test(id));
  if (lettered.length > 0)
    return { ids: lettered.sort((a, b) => createdAt(root, a) - createdAt(root, b)), by: "letter" };
  // `4a` means cf-4a, although cf-14a ends in it too.
  const spelled = all.filter((id) => isSpelling(name, id));
  if (spelled.length > 0) return { ids: spelled, by: /\d/.test(name) ? "spelling" : "ending" };
  return { ids: all.filter((id) => id.toLowerCase().endsWith(name.toLowerCase())), by: "ending" };
}
