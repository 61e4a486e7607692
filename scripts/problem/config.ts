import { existsSync, statSync } from "node:fs";
import * as v from "valibot";
import { messageOf, SetupError } from "../base/errors";
import { displayPath } from "../base/paths";
import { asJson, readCleanFile } from "../base/text";
import { parseKattisFlags } from "./kattis-flags";
import { JUDGES } from "./judges";

/** The oldest Node that a judge is known to run. */
export const OLDEST_NODE = 12;
/** WebAssembly has had vectors since Node 16.4. An earlier 16 refuses them, and takes the plain path. */
const VECTOR_NODE = 16;
/** About what Node takes before a solution's first line. */
export const NODE_MEMORY_MB = 40;
/** The source limit of Codeforces and DMOJ, the tightest that we know of. */
export const DEFAULT_SOURCE_KB = 64;
export const DEFAULT_OUTPUT_MB = 64;
export const MAX_ROLE_LIMIT_MS = 864e5;
const MAX_CONFIG_MB = 16;

function wholeNumber(min: number, expected: string, max = Infinity): v.GenericSchema<number> {
  return v.pipe(
    v.number(expected),
    v.integer(expected),
    v.minValue(min, expected),
    v.maxValue(max, expected),
  );
}

function oneOf<const Names extends string[]>(...names: Names): v.PicklistSchema<Names, string> {
  const quoted = names.map((name) => `"${name}"`);
  return v.picklist(names, `${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}`);
}

/** A name that cannot lead out of the folder that it is used in. */
export function isFileName(name: string): boolean {
  return /^[^\\/:\p{Cc}]{1,200}$/u.test(name) && !/^\.+$/.test(name);
}

const SMALL = "a number above 0 and below 1, such as 1e-6";
const COMMAND = "a path, or a list of a program and its arguments";
const FILE_NAME = "a file name without a folder";
const text = v.string("a string");
const word = v.pipe(v.string(COMMAND), v.nonEmpty(COMMAND));
const command = v.union([word, v.tupleWithRest([word], word)], COMMAND);
const fileName = v.pipe(v.string(FILE_NAME), v.check(isFileName, FILE_NAME));
const flags = v.array(text, "a list of words");
const megabytes = wholeNumber(1, "a whole number of megabytes from 1 to 2000", 2000);

const flagsByCase = v.record(text, flags, "an object of case names and their flags");
const milliseconds = wholeNumber(1, "a whole number of milliseconds above 0");
const names = v.array(text, "a list of names");
const POINTS = "a number of points, 0 or more";
const points = v.pipe(v.number(POINTS), v.finite(POINTS), v.minValue(0, POINTS));
const POSITIVE = "a number above 0";
const positive = v.pipe(v.number(POSITIVE), v.finite(POSITIVE), v.gtValue(0, POSITIVE));

/** An object with these keys alone. Its message lists them, for `describeIssue`. */
function only<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, Object.keys(entries).join(", "));
}

const subtask = only({
  name: text,
  cases: v.optional(names),
  parts: v.optional(names),
  points: v.optional(points),
  combine: v.optional(oneOf("min", "sum", "mean", "max")),
  casePoints: v.optional(
    v.union(
      [v.literal("score"), v.record(text, points)],
      '"score", or an object of case names and their points',
    ),
  ),
  stopAtFailure: v.optional(v.boolean("true or false")),
  passes: v.optional(oneOf("all", "any", "always")),
  requires: v.optional(names),
});

const schema = only({
  format: v.optional(v.literal(1, "1, the only format that this judgepack reads")),
  title: v.optional(text),
  url: v.optional(text),
  judge: v.optional(oneOf(...JUDGES.map(({ name }) => name), "other")),
  timeLimitMs: v.optional(milliseconds, 2000),
  timeLimitRule: v.optional(only({ multiplier: positive, stepMs: milliseconds })),
  roleLimitMs: v.optional(
    wholeNumber(1, "a whole number of milliseconds, up to a day", MAX_ROLE_LIMIT_MS),
  ),
  memoryLimitMb: v.optional(wholeNumber(1, "a whole number of megabytes above 0"), 256),
  outputLimitMb: v.optional(megabytes),
  sourceLimitKb: v.optional(wholeNumber(1, "a whole number of kilobytes above 0")),
  node: v.optional(wholeNumber(OLDEST_NODE, `a major version from ${OLDEST_NODE} up`), OLDEST_NODE),
  engine: v.optional(oneOf("node", "deno", "bun")),
  wasm: v.optional(v.boolean("true or false")),
  tune: v.optional(v.boolean("true or false")),
  stackMb: v.optional(megabytes),
  judgeStackMb: v.optional(megabytes),
  compare: v.optional(oneOf("lines", "exact", "tokens", "float", "kattis")),
  tolerance: v.optional(v.pipe(v.number(SMALL), v.gtValue(0, SMALL), v.ltValue(1, SMALL))),
  ignoreCase: v.optional(v.boolean("true or false")),
  checker: v.optional(command),
  interactor: v.optional(command),
  validator: v.optional(command),
  anyOutput: v.optional(v.boolean("true or false")),
  protocol: v.optional(oneOf("testlib", "kattis", "vis")),
  flags: v.optional(flags),
  caseFlags: v.optional(flagsByCase),
  validatorFlags: v.optional(flagsByCase),
  objective: v.optional(oneOf("max", "min")),
  fullMarks: v.optional(positive),
  subtasks: v.optional(v.array(subtask, "a list of subtasks")),
  inputFile: v.optional(fileName),
  outputFile: v.optional(fileName),
  bench: v.optional(v.array(text, "a list of case and shape names")),
  unsupported: v.optional(oneOf("interactive", "files")),
});

export type Config = v.InferOutput<typeof schema>;
export type StoredConfig = v.InferInput<typeof schema>;
export type StoredSubtask = v.InferOutput<typeof subtask>;

export const DEFAULT_CONFIG: Config = v.parse(schema, {});

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue) ?? "";
  const isObject = issue.type === "strict_object";
  if (isObject && issue.expected === "never")
    return `unknown key "${key}"; the keys are ${issue.message}`;
  if (issue.input === undefined) return `"${key}" is missing`;
  const expected = isObject ? `an object with the keys ${issue.message}` : issue.message;
  return `"${key}" must be ${expected}, not ${JSON.stringify(issue.input)}`;
}

/** Whether the bundle may hold the library's WebAssembly kernels. */
export function takesKernels({ wasm = true, engine = "node", node }: Config): boolean {
  return wasm && (engine !== "node" || node >= VECTOR_NODE);
}

function findConflict(config: Config): string | undefined {
  const { compare, tolerance, checker, ignoreCase } = config;
  if (config.wasm && !takesKernels(config)) {
    return `"wasm": true needs "node": ${VECTOR_NODE} or later, and this problem's is ${config.node}`;
  }
  if (checker !== undefined && (compare ?? tolerance) !== undefined) {
    return `"checker" takes the place of "${compare ? "compare" : "tolerance"}"; keep one of them`;
  }
  if (compare === "float" && tolerance === undefined) return '"float" needs a "tolerance"';
  if (compare !== undefined && compare !== "float" && tolerance !== undefined) {
    return `"tolerance" goes with "compare": "float", not "${compare}"`;
  }
  if (ignoreCase !== undefined && (compare === "kattis" || (compare === "exact" && ignoreCase))) {
    return `"ignoreCase" goes with "lines", "tokens" or "float", not "${compare}"`;
  }
  return undefined;
}

function checkSubtasks({ subtasks = [] }: Config): void {
  const known = new Set<string>();
  for (const { name, parts = [], requires = [] } of subtasks) {
    if (known.has(name)) throw new Error(`two subtasks are called "${name}"`);
    const unknown = [...parts, ...requires.filter((other) => other !== name)].find(
      (other) => !known.has(other),
    );
    if (unknown !== undefined)
      throw new Error(`the subtask "${name}" names "${unknown}", which is not listed before it`);
    known.add(name);
  }
}

export function flagLists({ flags, caseFlags = {} }: Config): string[][] {
  return [...(flags ? [flags] : []), ...Object.values(caseFlags)];
}

function checkFlags(config: Config): void {
  if (config.compare === "kattis") flagLists(config).forEach(parseKattisFlags);
  else if (flagLists(config).length > 0 && config.protocol === undefined)
    throw new Error('flags go with "compare": "kattis", or with a checker and its "protocol"');
}

export function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

/** Checks the settings, and fills in the defaults. Throws an error that names the key at fault. */
export function parseConfig(json: unknown): Config {
  if (!isObject(json)) throw new Error("must hold one JSON object");
  const parsed = v.safeParse(schema, json);
  if (!parsed.success) throw new Error(describeIssue(parsed.issues[0]));
  const conflict = findConflict(parsed.output);
  if (conflict) throw new Error(conflict);
  checkFlags(parsed.output);
  checkSubtasks(parsed.output);
  // A rule is kept only while the limit is yet to be worked out.
  if (json.timeLimitMs !== undefined) delete parsed.output.timeLimitRule;
  return parsed.output;
}

export function readJson(path: string): unknown {
  try {
    if (statSync(path).size > MAX_CONFIG_MB << 20) throw new Error(`over ${MAX_CONFIG_MB} MB`);
    return JSON.parse(readCleanFile(path).toString());
  } catch (error) {
    throw new Error(`cannot be read as JSON: ${messageOf(error)}`);
  }
}

/** Reads a `problem.json`; a missing one means the defaults. */
export function readConfig(path: string): Config {
  if (!existsSync(path)) return DEFAULT_CONFIG;
  try {
    return parseConfig(readJson(path));
  } catch (error) {
    throw new SetupError(`${displayPath(path)}: ${messageOf(error)}`);
  }
}

/** The text of a `problem.json` that holds these settings too. It must be valid, if it exists. */
export function withSettings(path: string, settings: StoredConfig): string {
  const stored = existsSync(path) ? (readJson(path) as StoredConfig) : {};
  return asJson({ ...stored, ...settings });
}

export function flagsOf({ flags = [], caseFlags = {} }: Config, caseName: string): string[] {
  return Object.hasOwn(caseFlags, caseName) ? caseFlags[caseName] : flags;
}
