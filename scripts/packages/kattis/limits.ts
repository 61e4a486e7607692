// The limits of a Kattis package, and the times that come from them.

import * as v from "valibot";
import { MAX_ROLE_LIMIT_MS } from "../../problem/config";
import { DOMJUDGE_INI, type IniSettings } from "./domjudge";
import { noteLeftOut, type Package } from "../package";
import type { Source } from "../source";

const TYPICAL_VALIDATION_SECONDS = 60;
const [LEGACY_MULTIPLIER, CURRENT_MULTIPLIER] = [5, 2];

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
    time_resolution: hint,
    time_multiplier: hint,
    time_multipliers: v.fallback(v.optional(v.object({ ac_to_time_limit: hint })), undefined),
  }),
  {},
);

type Limits = v.InferOutput<typeof limitsSchema>;

function toMs(seconds: number): number {
  return Math.min(MAX_ROLE_LIMIT_MS, Math.max(1, Math.round(1000 * seconds)));
}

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
  const unused = stated.filter((each) => each.seconds !== seconds);
  noteLeftOut(
    into,
    "as a second time limit or not a number of seconds",
    unused.map(({ file, text }) => `"${text.slice(0, 20)}" in ${file}`),
  );
}

/** With no time limit stated, the format works it out from the slowest accepted solution. */
export function addTimeLimitRule(into: Package, limits: Limits, isLegacy: boolean): void {
  const stated = limits.time_multipliers?.ac_to_time_limit ?? limits.time_multiplier;
  into.settings.timeLimitRule = {
    multiplier: stated ?? (isLegacy ? LEGACY_MULTIPLIER : CURRENT_MULTIPLIER),
    stepMs: toMs(limits.time_resolution ?? 1),
  };
  into.notes.push("the package states no time limit");
}

export function addRoleLimit(into: Package, limits: Limits): void {
  into.settings.roleLimitMs = toMs(limits.validation_time ?? TYPICAL_VALIDATION_SECONDS);
}
