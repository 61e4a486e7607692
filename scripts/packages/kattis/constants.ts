// The constants of `problem.yaml`, which other files of a Kattis package use as `{{name}}`.

import { canLoad } from "../package";
import type { Entry, Source } from "../source";

/** Each is a value, or a map of `value` and other spellings, used as `{{name.spelling}}`. */
export type Constants = Record<string, string | Record<string, string>>;

/** The format leaves a case's own files alone. */
const USES_CONSTANTS = [
  /^(output_validators?|input_(format_)?validators|submissions)\//,
  /^data\/(.*\/)?(test_group|testdata)\.yaml$/,
  /^(problem_)?statement\/.*\.md$/,
];

function listValues(constants: Constants): Map<string, string> {
  const values = new Map<string, string>();
  for (const [name, constant] of Object.entries(constants)) {
    const spellings = typeof constant === "string" ? { value: constant } : constant;
    for (const [spelling, text] of Object.entries(spellings)) {
      values.set(`{{${name}.${spelling}}}`, text);
      if (spelling === "value") values.set(`{{${name}}}`, text);
    }
  }
  return values;
}

/** The package with the constants filled in. A name that is not defined stays as it is. */
export async function fillConstants(source: Source, constants: Constants): Promise<Source> {
  const values = listValues(constants);
  if (values.size === 0) return source;
  // Latin-1 has one letter for each byte, so all other bytes pass through in any encoding.
  const valueOf = (use: string): string => Buffer.from(values.get(use) ?? use).toString("latin1");
  const fill = (bytes: Buffer): Buffer =>
    Buffer.from(bytes.toString("latin1").replace(/\{\{[\w.]+\}\}/g, valueOf), "latin1");
  const filled = new Map<string, Entry>();
  const uses = (path: string): boolean => USES_CONSTANTS.some((pattern) => pattern.test(path));
  for (const path of source.list().filter(uses))
    if (canLoad(source, path)) filled.set(path, await source.edited(path, fill));
  return source.with(filled);
}
