import { existsSync } from "node:fs";
import * as v from "valibot";
import { messageOf, SetupError } from "../errors";
import { displayPath } from "../paths";
import { readCleanFile } from "./text";

/** The oldest Node that a judge is known to run, and the syntax that bundles keep to. */
export const OLDEST_NODE = 12;

function wholeNumber(min: number, expected: string): v.GenericSchema<number> {
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected));
}

const text = v.string("a string");
const SMALL = "a number above 0 and below 1, such as 1e-6";
const COMMAND = "a path, or a list of a program and its arguments";
const word = v.pipe(v.string(COMMAND), v.nonEmpty(COMMAND));

const schema = v.strictObject({
  format: v.optional(v.literal(1, "1, the only format that this judgepack reads")),
  title: v.optional(text),
  url: v.optional(text),
  timeLimitMs: v.optional(wholeNumber(1, "a whole number of milliseconds above 0"), 2000),
  memoryLimitMb: v.optional(wholeNumber(1, "a whole number of megabytes above 0"), 256),
  node: v.optional(wholeNumber(OLDEST_NODE, `a major version from ${OLDEST_NODE} up`), OLDEST_NODE),
  compare: v.optional(
    v.picklist(["lines", "exact", "tokens", "float"], '"lines", "exact", "tokens" or "float"'),
  ),
  tolerance: v.optional(v.pipe(v.number(SMALL), v.gtValue(0, SMALL), v.ltValue(1, SMALL))),
  checker: v.optional(v.union([word, v.tupleWithRest([word], word)], COMMAND)),
  bench: v.optional(v.array(text, "a list of case and shape names")),
  unsupported: v.optional(v.picklist(["interactive", "files"], '"interactive" or "files"')),
});

export type Config = v.InferOutput<typeof schema>;
export type StoredConfig = v.InferInput<typeof schema>;

export const DEFAULT_CONFIG: Config = v.parse(schema, {});

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue) ?? "";
  if (issue.type === "strict_object") {
    return `unknown key "${key}"; the keys are ${Object.keys(schema.entries).join(", ")}`;
  }
  return `"${key}" must be ${issue.message}, not ${JSON.stringify(issue.input)}`;
}

function findConflict({ compare, tolerance, checker }: Config): string | undefined {
  if (checker !== undefined && (compare ?? tolerance) !== undefined) {
    return `"checker" takes the place of "${compare ? "compare" : "tolerance"}"; keep one of them`;
  }
  if (compare === "float" && tolerance === undefined) return '"float" needs a "tolerance"';
  if (compare !== undefined && compare !== "float" && tolerance !== undefined) {
    return `"tolerance" goes with "compare": "float", not "${compare}"`;
  }
  return undefined;
}

/** Reads a `problem.json`; a missing one means the defaults. */
export function readConfig(path: string): Config {
  if (!existsSync(path)) return DEFAULT_CONFIG;
  const invalid = (reason: string): Error => new SetupError(`${displayPath(path)}: ${reason}`);
  let json: unknown;
  try {
    json = JSON.parse(readCleanFile(path).toString());
  } catch (error) {
    throw invalid(`cannot be read as JSON: ${messageOf(error)}`);
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw invalid("must hold one JSON object");
  }
  const parsed = v.safeParse(schema, json);
  if (!parsed.success) throw invalid(describeIssue(parsed.issues[0]));
  const conflict = findConflict(parsed.output);
  if (conflict) throw invalid(conflict);
  return parsed.output;
}

/** Why a problem marked `unsupported` gets no verdict. */
export function describeUnsupported(kind: NonNullable<Config["unsupported"]>): string {
  const trait = kind === "interactive" ? "is interactive" : "reads or writes files";
  return `this problem ${trait}, which judgepack does not judge yet`;
}
