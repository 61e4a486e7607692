import { system } from "./system";

/** One word of a command, as the user's shell needs it. */
export function quoted(word: string): string {
  return /^[\p{L}\p{N}_./:=-]+$/u.test(word) ? word : system.quote(word);
}

/** A judgepack command that is safe to paste into the user's shell. */
export function commandLine(...args: (string | number)[]): string {
  return ["npx judgepack", ...args.map(String).map(quoted)].join(" ");
}
