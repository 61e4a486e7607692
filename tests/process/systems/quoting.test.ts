// A printed command gives back its words, in each shell that this machine has.

import { execFileSync } from "node:child_process";
import { findProgram } from "../../../scripts/process/shell";
import { posix } from "../../../scripts/process/systems/posix";
import { windows } from "../../../scripts/process/systems/windows";
import { testWith } from "../../support/tools";
import { folder } from "../../support/workspace";

const WORDS = [
  "a b",
  "hard-*",
  "it's",
  "$HOME",
  "a`b",
  "100%",
  "a;b&c|d",
  "(a){b}",
  "@a,b",
  "C:\\a b\\c",
  "сумма 问题",
  "a!b",
  "#a",
];
const ONLY_FOR_WINDOWS = ["it's $5", "‘a’ “b”", "a b\\"];

function echo(shell, option, words) {
  const { root } = folder({ "echo.js": "console.log(JSON.stringify(process.argv.slice(2)))" });
  const line = `node echo.js ${words.join(" ")}`;
  return JSON.parse(execFileSync(shell, [option, line], { cwd: root, encoding: "utf8" }));
}

testWith("unix")("sh", () => {
  const words = [...WORDS, ...ONLY_FOR_WINDOWS, `"'`];
  expect(echo("sh", "-c", words.map(posix.quote))).toEqual(words);
});

(findProgram("pwsh") ? test : test.skip).each([
  ["Windows", windows, [...WORDS, ...ONLY_FOR_WINDOWS]],
  ["Unix", posix, WORDS],
])("PowerShell on %s", (_, { quote }, words) => {
  expect(echo("pwsh", "-Command", words.map(quote))).toEqual(words);
});

test.each([
  ["a b", '"a b"'],
  ["it's $5", "'it''s $5'"],
])("on Windows, %s is written %s", (word, quoted) => {
  expect(windows.quote(word)).toBe(quoted);
});
