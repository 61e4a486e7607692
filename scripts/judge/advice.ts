// What to change after a crash, judged by the engine's own error.

import type { Config } from "../problem/config";
import type { Crash } from "../program/crash";
import type { Program } from "../program/program";

type Adviser = (crash: Required<Crash>, solution: Program, config: Config) => string | undefined;

const onFullStack: Adviser = ({ error }, _, { stackMb }) => {
  if (!error.includes("Maximum call stack size")) return undefined;
  const remedy = stackMb === undefined ? 'set "stackMb": 256' : `raise "stackMb" from ${stackMb}`;
  return `if the recursion is meant to be this deep, ${remedy} in problem.json`;
};

const onOlderNode: Adviser = ({ error }, { command }, { node }) => {
  const isOlder = command.includes(process.execPath) && parseInt(process.versions.node) < node;
  if (!isOlder || !/is not (a function|defined)/.test(error)) return undefined;
  return `this ran on Node ${process.versions.node}; for what Node ${node} adds, use --runtime`;
};

/** The first that has something to say is heard. */
const ADVISERS = [onFullStack, onOlderNode];

export function adviseOnCrash(crash: Crash, solution: Program, config: Config): string | undefined {
  const { error = "" } = crash;
  return ADVISERS.map((advise) => advise({ ...crash, error }, solution, config)).find(Boolean);
}
