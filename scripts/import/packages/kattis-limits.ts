// The limits of a Kattis package, and the times that come from them.

import * as v from "valibot";
import { DOMJUDGE_INI, type IniSettings } from "./domjudge";
import { noteLeftOut, noTimeLimit, type Package } from "./package";
import type { Source } from "./source";

const TYPICAL_VALIDATION_SECONDS = 60;
/** The most that `roleLimitMs` may be. */
const DAY_MS = 864e5;

const limit = v.nullish(v.pipe(v.string(), v.transform(Number), v.number(), v.gtValue(0)));
/** A number that a problem can do without, so a faulty one counts as absent. */
const hint = v.fallback(
  v.pipe(
    limit,
    v.check((number) => number !== Infinity),
  ),
  undefined,
);
export const limitsSchema = v.nullish(
  v.object({
    time_limit: limit,
    memory: limit,
    output: limit,
    code: limit,
    validation_time: hint,
  }),
  {},
);

type Limits = v.InferOutput<typeof limitsSchema>;

/** Takes the first time limit that the package states, and notes any other that differs. */
export async function addTimeLimit(
  into: Package,
  source: Source,
  limits: Limits,
  ini: IniSettings,
): Promise<void> {
  const stated = Object.entries({
    "problem.yaml": limits.time_limit?.toString(),
    ".timelimit": source.has(".timelimit") ? (await source.text(".timelimit")).trim() : undefined,
    [DOMJUDGE_INI]: ini.timelimit,
  }).flatMap(([file, text]) => (text ? [{ file, text, seconds: Number(text) }] : []));
  const seconds = stated.find((each) => each.seconds > 0)?.seconds;
  if (seconds) into.settings.timeLimitMs = Math.max(1, Math.round(1000 * seconds));
  else into.notes.push(noTimeLimit());
  const unused = stated.filter((each) => each.seconds !== seconds);
  noteLeftOut(
    into,
    "as a second time limit or not a number of seconds",
    unused.map(({ file, text }) => `"${text.slice(0, 20)}" in ${file}`),
  );
}

export function addRoleLimit(into: Package, limits: Limits): void {
  const seconds = limits.validation_time ?? TYPICAL_VALIDATION_SECONDS;
  into.settings.roleLimitMs = Math.min(DAY_MS, Math.ceil(1000 * seconds));
}
