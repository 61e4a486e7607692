// Turns links and names into folder names.

import { SetupError } from "../errors";

interface Site {
  host: RegExp;
  /** The major version of Node that it runs, where that is newer than the oldest. */
  node?: number;
  /** The parts of the id, if the link is to one problem. */
  parts(url: URL): (string | null | undefined)[];
}

const CODEFORCES_PATH =
  /\/(?:problemset\/problem\/(\d+)|(?:contest|gym|problemset\/gymProblem)\/(\d+)(?:\/problem)?)\/([a-z]\d*|\d+)\/?$/i;

const SITES: Site[] = [
  {
    host: /(^|\.)codeforces\.com$/,
    node: 15,
    parts({ pathname }) {
      const [, problemset, contest, index] = CODEFORCES_PATH.exec(pathname) ?? [];
      // Without the dash, problem 01 of contest 921 and problem 1 of contest 9210 would collide.
      return ["cf", index && `${problemset ?? contest}${/^\d/.test(index) ? "-" : ""}${index}`];
    },
  },
  {
    host: /(^|\.)atcoder\.jp$/,
    node: 22,
    parts: ({ pathname }) => ["atcoder", /\/tasks\/([\w-]+)\/?$/.exec(pathname)?.[1]],
  },
  {
    host: /(^|\.)kattis\.com$/,
    parts: ({ pathname }) => [
      "kattis",
      /\/problems\/([\w.-]+)(\/[a-z]{2})?\/?$/.exec(pathname)?.[1],
    ],
  },
  {
    host: /(^|\.)hdu\.edu\.cn$/,
    parts({ pathname, searchParams }) {
      const [contest, problem] = [searchParams.get("cid"), searchParams.get("pid")];
      if (!pathname.includes("problem") || !/^\d+$/.test(`${contest ?? ""}${problem}`))
        return [null];
      return contest === null ? ["hdu", problem] : ["hdu", contest, problem];
    },
  },
];

const MAX_ID_LENGTH = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export function parseLink(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** The id and runtime of a problem on a judge whose links we know. */
export function identify(link: string): { id: string; node?: number } | undefined {
  const url = parseLink(link);
  const site = url && SITES.find(({ host }) => host.test(url.hostname));
  const parts = url && site?.parts(url);
  if (!parts?.every(Boolean)) return undefined;
  const id = parts.join("-").toLowerCase().replaceAll("_", "-");
  return isValidId(id) ? { id, node: site?.node } : undefined;
}

/** An id from a name in any script: its letters and digits, joined by dashes. */
export function slugify(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ["problem"];
  const slug = [...words.join("-")].slice(0, MAX_ID_LENGTH).join("").replace(/-$/, "");
  return WINDOWS_DEVICE.test(slug) ? `problem-${slug}` : slug;
}

function isValidId(id: string): boolean {
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]*$/u.test(id) && !id.endsWith(".");
  return isPlain && Buffer.byteLength(id) <= 220 && !WINDOWS_DEVICE.test(id);
}

export function checkId(id: string): string {
  if (isValidId(id)) return id;
  throw new SetupError(
    `"${id}" cannot be an id; use letters, digits and dashes, as in "${slugify(id)}"`,
  );
}
