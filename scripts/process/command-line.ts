import { system } from "./system";

/** A judgepack command that is safe to paste into the user's shell. */
export function commandLine(...args: (string | number)[]): string {
  const quote = (arg: string): string =>
    /^[\p{L}\p{N}_./:=-]+$/u.test(arg) ? arg : system.quote(arg);
  return ["npx judgepack", ...args.map(String).map(quote)].join(" ");
}
