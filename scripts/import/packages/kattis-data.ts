// The cases of a Kattis package, and the validator flags that each one inherits.

import { posix } from "node:path";
import * as v from "valibot";
import { SetupError } from "../../errors";
import { type Package, readData, refuseBrokenLinks } from "./package";
import type { Source } from "./source";
import { parseYaml } from "./yaml";

const text = v.string();
/** Arguments, as one line or as a list. A legacy package may name the validator beside them. */
export const words = v.nullish(
  v.union([text, v.array(text), v.object({ flags: v.nullish(text, "") })]),
);
const groupSchema = v.object({
  output_validator_flags: words,
  output_validator_args: words,
  args: words,
});

export function toWords(value: v.InferOutput<typeof words>): string[] | undefined {
  if (value === undefined || value === null) return undefined;
  if (Array.isArray(value)) return value;
  return (typeof value === "object" ? value.flags : value).split(/\s+/).filter(Boolean);
}

const FOLDERS = { "data/sample": "samples", "data/secret": "cases" };

interface CaseSettings {
  flags?: string[];
  args?: string[];
}

/** Gives each case the settings of its own file, or else those of the nearest group above it. */
function settingsReader(source: Source): (stem: string) => Promise<CaseSettings> {
  const groups = new Map<string, Promise<CaseSettings>>();
  async function over(outer: CaseSettings, paths: string[]): Promise<CaseSettings> {
    const path = paths.find((path) => source.has(path));
    if (path === undefined) return outer;
    const own = await readData(source, path, parseYaml, groupSchema);
    const flags = toWords(own.output_validator_args ?? own.output_validator_flags);
    return { flags: flags ?? outer.flags, args: toWords(own.args) ?? outer.args };
  }
  function ofGroup(folder: string): Promise<CaseSettings> {
    const read = async (): Promise<CaseSettings> =>
      over(folder === "data" ? {} : await ofGroup(posix.dirname(folder)), [
        `${folder}/test_group.yaml`,
        `${folder}/testdata.yaml`,
      ]);
    if (!groups.has(folder)) groups.set(folder, read());
    return groups.get(folder) as Promise<CaseSettings>;
  }
  return async (stem) => over(await ofGroup(posix.dirname(stem)), [`${stem}.yaml`]);
}

/** Stores the commonest flags once, and those of the other cases by name. */
function storeFlags(into: Package, flagsByCase: Map<string, string[]>): void {
  const counts = new Map<string, number>();
  for (const flags of flagsByCase.values())
    counts.set(JSON.stringify(flags), (counts.get(JSON.stringify(flags)) ?? 0) + 1);
  const [[commonest]] = [...counts].sort(([, a], [, b]) => b - a);
  const others = [...flagsByCase].filter(([, flags]) => JSON.stringify(flags) !== commonest);
  if (commonest !== "[]") into.settings.flags = JSON.parse(commonest) as string[];
  if (others.length > 0) into.settings.caseFlags = Object.fromEntries(others);
}

export async function addCases(
  into: Package,
  source: Source,
  commonFlags: string[],
  needsAnswers: boolean,
): Promise<void> {
  const settingsOf = settingsReader(source);
  const flagsByCase = new Map<string, string[]>();
  let hasExtras = false;
  for (const [from, to] of Object.entries(FOLDERS)) {
    refuseBrokenLinks(source, from);
    const files = source.list(from);
    hasExtras ||= files.some((file) => file.includes(".files/"));
    for (const input of files.filter(
      (file) => file.endsWith(".in") && !/(^|\/)\.|\.files\//.test(file),
    )) {
      const [stem, name] = [from, to].map((folder) => `${folder}/${input.slice(0, -".in".length)}`);
      into.files.set(`${name}.in`, source.entry(`${stem}.in`));
      if (needsAnswers || source.has(`${stem}.ans`))
        into.files.set(`${name}.ans`, source.entry(`${stem}.ans`));
      const { flags = [], args = [] } = await settingsOf(stem);
      flagsByCase.set(name, [...commonFlags, ...flags]);
      hasExtras ||= args.length > 0;
    }
  }
  if (flagsByCase.size === 0)
    throw new SetupError("it has no cases under data/: generate its tests first");
  if (![...flagsByCase.keys()].some((name) => name.startsWith("cases/"))) {
    into.notes.push("it has only samples: its secret tests are missing, or not generated yet");
  }
  if (hasExtras)
    into.notes.push(
      "some cases give the solution arguments or extra files, which judgepack does not",
    );
  storeFlags(into, flagsByCase);
}
