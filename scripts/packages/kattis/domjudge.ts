// What DOMjudge adds to a Kattis package: a file of settings, which may stand for `problem.yaml`.

import { parse } from "ini";
import { noteLeftOut, type Package } from "../package";
import type { Verdict } from "../solutions";
import type { Source } from "../source";

export const DOMJUDGE_INI = "domjudge-problem.ini";

export type IniSettings = Partial<Record<string, string>>;

/** The settings as text, or none if there is no such file. DOMjudge ignores `[section]` lines. */
export async function readIni(source: Source): Promise<IniSettings> {
  if (!source.has(DOMJUDGE_INI)) return {};
  const entries = Object.entries<unknown>(parse(await source.text(DOMJUDGE_INI))).flatMap(
    ([key, value]) =>
      value && typeof value === "object"
        ? Object.entries<unknown>({ ...value })
        : [[key, value] as const],
  );
  // The parser leaves the quotes on a value that has a comment after it.
  return Object.fromEntries(
    entries.map(([key, value]) => [key, String(value).replace(/^(["'])(.*)\1$/, "$2")]),
  );
}

/** The settings may name scripts on the judge's server. A package's own validator replaces one. */
export function noteServerScripts(into: Package, ini: IniSettings, isInteractive: boolean): void {
  const keys = [
    ...(into.settings.compare ? ["special_compare"] : []),
    ...(isInteractive ? [] : ["special_run"]),
  ];
  const scripts = keys.filter((key) => ini[key]).map((key) => `the ${key} script "${ini[key]}"`);
  noteLeftOut(into, "as kept on the judge's server, so verdicts may differ", scripts);
}

/** DOMjudge's results, by its own names and by those of Kattis's folders. */
const RESULTS: [RegExp, Verdict[]][] = [
  [/^(correct|accepted)$/i, ["AC"]],
  [/^(wrong.answer|no.output|presentation.error)$/i, ["WA"]],
  [/^(timelimit|time.limit.exceeded)$/i, ["TLE"]],
  [/^(run.?(time.)?error|memory.limit(.exceeded)?)$/i, ["RE", "MLE"]],
  [/^output.limit(.exceeded)?$/i, ["OLE"]],
  [/^compiler?.error$/i, ["CE"]],
];

export function verdictsNamed(result: string): Verdict[] | undefined {
  return RESULTS.find(([names]) => names.test(result))?.[1];
}

/** The verdicts that a source allows itself, with a comment such as `@EXPECTED_RESULTS@: TIMELIMIT`. */
export function readExpectedResults(text: string): Verdict[] | undefined {
  const results = /@EXPECTED_RESULTS@:(.{0,200})/i.exec(text)?.[1].match(/[\w-]+/g) ?? [];
  const verdicts = results.flatMap((result) => verdictsNamed(result) ?? []);
  return verdicts.length > 0 ? verdicts : undefined;
}
