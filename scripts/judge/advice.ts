// What to change after a crash, judged by the engine's own error and the line that it came from.

import { isBuiltin } from "node:module";
import type { Config } from "../problem/config";
import type { Crash } from "../program/crash";
import { describeLack, featuresAfter, lastName, suspectsIn } from "../bundle/node-features";
import type { Program } from "../program/program";

interface Scene extends Crash {
  /** The text of the line at which it was thrown. */
  line: string;
  /** The name that the engine found to be undefined, or no function. */
  missing: string;
  solution: Program;
  config: Config;
}

type Adviser = (scene: Scene) => string | false | undefined;

const READ_STDIN = 'read standard input: require("fs").readFileSync(0, "utf8")';

/** What other judges' shells and drivers supply, and the library's function that does the same. */
const SHELL_FUNCTIONS = new Map([
  ...["readline", "readLine", "gets", "prompt"].map((name) => [name, "readLine"] as const),
  ...["print", "puts"].map((name) => [name, "print"] as const),
]);

const onFullStack: Adviser = ({ error, frames, line, config: { stackMb } }) => {
  if (!error.includes("Maximum call stack size")) return undefined;
  const isRecursion = new Set(frames.map(({ place }) => place)).size <= frames.length / 3;
  if (!isRecursion && /\.\.\.|\.apply\b|\($/.test(line))
    return "a call takes only about 100,000 arguments: use maxOf, minOf or a loop, and not f(...longArray)";
  const remedy = stackMb === undefined ? 'set "stackMb": 256' : `raise "stackMb" from ${stackMb}`;
  return `if the recursion is meant to be this deep, ${remedy} in problem.json`;
};

const onMissingFile: Adviser = ({ error, line, config }) => {
  const path = /\b(?:ENOENT|ENXIO)\b.*?'(.*)'/.exec(error)?.[1];
  if (path?.startsWith("C:"))
    return `the judge runs on Windows, which has no such file: ${/(in|0)$/.test(path) ? READ_STDIN : "use console.log or console.error"}`;
  if (path && /dev[\\/]stdin$/.test(path))
    return `"${path}" depends on the folder that the judge runs in: write "/dev/stdin"`;
  if (path !== undefined) return !config.inputFile && `a judge has no such file, so ${READ_STDIN}`;
  const isUnset = /"path" argument.*undefined/.test(error) && /process\.(env|argv)/.test(line);
  return isUnset && `no path is passed to a solution, so use console.log, and ${READ_STDIN}`;
};

const onMissingGlobal: Adviser = ({ cause, missing, line }) => {
  if (cause !== "ReferenceError") return undefined;
  if (missing === "Deno" || missing === "Bun")
    return `install ${missing} and set "engine": "${missing.toLowerCase()}" in problem.json, or ${READ_STDIN}`;
  const after = line.split(new RegExp(`\\b${missing}\\b`)).slice(1);
  if (after.some((rest) => /^(\s*,[\w\s,]*)?[\s\]}]*(=(?![=>])|(of|in)\b)/.test(rest)))
    return `declare it, as in "let ${missing}": a file with imports, and any file on Deno, is in strict mode`;
  if (!after.some((rest) => /^\s*\(/.test(rest))) return undefined;
  if (missing === "write") return "Node has no write(): use process.stdout.write(text)";
  const ours = SHELL_FUNCTIONS.get(missing);
  const imported = ours === missing ? ours : `${ours} as ${missing}`;
  return ours && `Node has no ${missing}(): add import { ${imported} } from "judgepack/lib"`;
};

const onRemovedFeature: Adviser = ({ error, missing, solution, config: { node } }) => {
  // Streams and iterators gained methods such as `map`, which other values often lack by mistake.
  const isPlausible = (feature: string): boolean =>
    feature.startsWith("Readable.")
      ? error.includes("stdin")
      : !feature.startsWith("Iterator.") ||
        !(missing in Array.prototype || error.includes("stdin"));
  const found = [...suspectsIn(solution.script?.code ?? "", node)].find(
    ([feature]) => lastName(feature) === missing && isPlausible(feature),
  );
  return found && describeLack(...found, node);
};

const onOlderNode: Adviser = ({ missing, solution, config: { node } }) =>
  missing !== "" &&
  solution.command.includes(process.execPath) &&
  parseInt(process.versions.node) < node &&
  `this ran on Node ${process.versions.node}; for what Node ${node} adds, use --runtime`;

const onMissingModule: Adviser = ({ error, config: { node } }) => {
  const name = /Cannot find module '(.*?)'/.exec(error)?.[1];
  if (name === undefined) return undefined;
  const bare = name.replace(/^node:/, "");
  const since = featuresAfter(node).get(`${bare}:`);
  if (since) return describeLack(`${bare}:`, since, node);
  return isBuiltin(bare)
    ? `Node ${node} does not know the prefix: write "${bare}"`
    : "the bundle does not hold that module: use import, with its name written out";
};

const onThreadLimit: Adviser = ({ error }) =>
  error.includes("not supported in workers") && '"stackMb" runs the solution in a worker thread';

const onMissingHandle: Adviser = ({ line }) =>
  /std(in|err)\._handle\./.test(line) && "a stream has a _handle only on a pipe: write _handle?.";

/** The first that has something to say is heard. */
const ADVISERS = [
  onFullStack,
  onMissingFile,
  onMissingGlobal,
  onRemovedFeature,
  onOlderNode,
  onMissingModule,
  onThreadLimit,
  onMissingHandle,
];

export function adviseOnCrash(crash: Crash, solution: Program, config: Config): string | undefined {
  const missing = /(\w+)\)? is not (a function|a constructor|defined)/.exec(crash.error)?.[1] ?? "";
  const scene = { ...crash, line: crash.frames.at(0)?.text ?? "", missing, solution, config };
  return ADVISERS.map((advise) => advise(scene) || undefined).find(Boolean);
}
