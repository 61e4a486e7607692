import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { heading } from "../build/heading";
import { codeOf } from "../errors";
import { SCRIPTS_DIR } from "../paths";
import { DEFAULT_CONFIG, type StoredConfig } from "../problem/config";
import { problemDir } from "../problem/workspace";
import { tsconfigFor } from "./tsconfig";

export interface Extras {
  checker?: boolean;
  stress?: boolean;
}

export type Files = Record<string, string>;

export const EMPTY_SAMPLE: Files = { "samples/1.in": "", "samples/1.ans": "" };

function template(name: string): string {
  return readFileSync(join(SCRIPTS_DIR, "templates", name), "utf8");
}

export function asJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Writes those of the files that do not exist yet, and returns their paths. */
export function addFiles(dir: string, files: Files): string[] {
  return Object.entries(files).flatMap(([name, contents]) => {
    const path = join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(path, contents, { flag: "wx" });
      return [path];
    } catch (error) {
      if (codeOf(error) === "EEXIST") return [];
      throw error;
    }
  });
}

export function extraFiles({ checker, stress }: Extras): Files {
  const names = [
    ...(checker ? ["checker.ts"] : []),
    ...(stress ? ["generator.ts", "validator.ts", "brute.ts"] : []),
  ];
  return Object.fromEntries(names.map((name) => [name, template(name)]));
}

/** Adds whichever of a problem's basic files are missing, and returns their paths. */
export function createProblem(root: string, id: string, settings: StoredConfig): string[] {
  const {
    title = id,
    url,
    timeLimitMs = DEFAULT_CONFIG.timeLimitMs,
    memoryLimitMb = DEFAULT_CONFIG.memoryLimitMb,
    ...rest
  } = settings;
  return [
    ...addFiles(problemDir(root, id), {
      "problem.json": asJson({ title, url, timeLimitMs, memoryLimitMb, ...rest }),
      "solution.ts": `${heading(title, url)}\n\n${template("solution.ts")}`,
    }),
    ...addFiles(root, { "tsconfig.json": asJson(tsconfigFor(root)) }),
  ];
}
