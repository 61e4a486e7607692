import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readCleanFile, withFinalNewline } from "../problem/text";
import { addFiles, type Files } from "../scaffold/create";
import type { Payload } from "./payload";
import { readReceipt, writeReceipt } from "./receipt";

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

function toFiles(tests: Payload["tests"]): Files {
  const tidy = (text: string): string => withFinalNewline(text.replace(/\r\n?/g, "\n"));
  return Object.fromEntries(
    tests.flatMap(({ input, output }, index) => [
      [`${index + 1}.in`, tidy(input)],
      [`${index + 1}.ans`, tidy(output)],
    ]),
  );
}

function setAside(path: string): string {
  let backup = `${path}.bak`;
  for (let number = 2; existsSync(backup); number++) backup = `${path}.bak${number}`;
  renameSync(path, backup);
  return backup;
}

/**
 * Replaces the samples received before. A file that the user wrote or edited is never lost: it
 * stays, or if it is in the way, it is renamed. Returns the new paths of those that were.
 */
export function refreshSamples(dir: string, identity: string, tests: Payload["tests"]): string[] {
  const folder = join(dir, "samples");
  const files = toFiles(tests);
  const before = readReceipt(dir)?.files ?? {};
  function isUsers(name: string): boolean {
    const path = join(folder, name);
    if (!existsSync(path)) return false;
    const text = readCleanFile(path).toString();
    return text !== "" && text !== files[name] && digest(text) !== before[name];
  }

  mkdirSync(folder, { recursive: true });
  const backups: string[] = [];
  for (const stem of new Set(Object.keys({ ...before, ...files }).map((name) => parseInt(name)))) {
    // An input and its answer stay or go together.
    const pair = [`${stem}.in`, `${stem}.ans`];
    const paths = pair.map((name) => join(folder, name)).filter(existsSync);
    if (!pair.some(isUsers)) paths.forEach((path) => rmSync(path));
    else if (pair[0] in files) backups.push(...paths.map(setAside));
  }
  addFiles(folder, files);
  const digests = Object.entries(files).map(([name, text]) => [name, digest(text)] as const);
  writeReceipt(dir, { identity, files: Object.fromEntries(digests) });
  return backups;
}
