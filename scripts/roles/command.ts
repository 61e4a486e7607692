// Reads a role's command, to learn which script it runs and in which interpreter.

import { existsSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { isFolder } from "../base/paths";
import { findProgram } from "../process/find-program";
import type { Command } from "../process/start";
import { isScript } from "../program/languages";
import { readCleanFile } from "../base/text";

export type Interpreter = "javascript" | "python" | "shell";

export interface Invocation {
  interpreter: Interpreter;
  /** The words that start the interpreter, with its options. */
  opening: string[];
  path: string;
  args: string[];
}

interface InterpreterKind {
  interpreter: Interpreter;
  names: RegExp;
  /** With one of these options, it runs no file. */
  inline: RegExp;
  /** The word after one of these options is not the script. */
  valued?: RegExp;
}

const INTERPRETERS: InterpreterKind[] = [
  {
    interpreter: "javascript",
    names: /^(node|nodejs|deno|bun|bunx|npx|tsx|ts-node)$/,
    inline: /^(-e|-p|--eval|--print)$/,
    valued: /^(-r|--(require|import|preload|loader|config|project|tsconfig|env-file))$/,
  },
  { interpreter: "python", names: /^(py|python|pypy)[\d.]*$/, inline: /^-[A-Za-z]*[cm]$/ },
  { interpreter: "shell", names: /^(ba|da|k|z)?sh$/, inline: /^-[a-z]*c[a-z]*$/ },
];

function nameOf(program: string): string {
  return basename(program).replace(/\.(exe|cmd)$/i, "");
}

/** Where the program's name stands, after any `env` with its options and settings. */
function findProgramWord(words: string[]): number {
  if (nameOf(words[0]) !== "env") return 0;
  return words.findIndex((word, at) => at > 0 && !/^-|=/.test(word));
}

function findFile(word: string, dir: string, { interpreter }: InterpreterKind): string | undefined {
  // An engine adds the ending if it is left out. A file with a foreign one is for some other tool.
  const names = [word, `${word}.js`, `${word}.ts`].filter((name) =>
    /^(\.[cm]?[jt]s)?$/.test(extname(name)),
  );
  return (interpreter === "javascript" ? names : [word])
    .map((name) => resolve(dir, name))
    .find((path) => existsSync(path) && !isFolder(path));
}

function readWords(words: string[], dir: string): Invocation | undefined {
  const start = findProgramWord(words);
  const kind = INTERPRETERS.find(({ names }) => names.test(nameOf(words[start] ?? "")));
  if (kind === undefined) return undefined;
  for (let at = start + 1; at < words.length && !kind.inline.test(words[at]); at++) {
    const path = kind.valued?.test(words[at - 1]) ? undefined : findFile(words[at], dir, kind);
    if (path === undefined) continue;
    const [opening, args] = [words.slice(0, at), words.slice(at + 1)];
    return { interpreter: kind.interpreter, opening, path, args };
  }
  return undefined;
}

/** The words after `#!` on a file's first line. */
function readShebang(path: string): string[] {
  const line = /^#!(.*)/.exec(readCleanFile(path).toString("utf8", 0, 256));
  return line?.[1].match(/\S+/g) ?? [];
}

/** The script that a command runs from `dir`, if its interpreter is one that judgepack knows. */
export function readCommand(command: Command, dir: string): Invocation | undefined {
  const [name, ...args] = command;
  // A program from PATH is an installed tool, and not the role's own script.
  if (name === basename(name)) return readWords(command, dir);
  const path = findProgram(name, dir) ?? resolve(dir, name);
  if (isScript(path)) return { interpreter: "javascript", opening: [], path, args };
  return readWords(command, dir) ?? readWords([...readShebang(path), path, ...args], dir);
}
