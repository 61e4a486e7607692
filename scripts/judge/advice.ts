// What to change after a crash, judged by the engine's own error.

import type { Config } from "../problem/config";
import type { Crash } from "../program/crash";
import { describeLack, lastName, suspectsIn } from "../program/node-features";
import type { Program } from "../program/program";

type Adviser = (crash: Required<Crash>, solution: Program, config: Config) => string | undefined;

const onFullStack: Adviser = ({ error }, _, { stackMb }) => {
  if (!error.includes("Maximum call stack size")) return undefined;
  const remedy = stackMb === undefined ? 'set "stackMb": 256' : `raise "stackMb" from ${stackMb}`;
  return `if the recursion is meant to be this deep, ${remedy} in problem.json`;
};

/** The engine's words for a name that is missing. */
function findMissingName(error: string): string | undefined {
  return /(\w+)\)? is not (a function|a constructor|defined)/.exec(error)?.[1];
}

const onRemovedFeature: Adviser = ({ error }, { script }, { node }) => {
  const name = findMissingName(error);
  const suspects = [...suspectsIn(script?.code ?? "", node)];
  // A name such as `map` is far more often missing from something that never had it.
  const fitting = suspects.filter(([feature]) => lastName(feature) === name);
  const found = fitting.find(([feature]) => error.includes("stdin") === /^Readable/.test(feature));
  if (!found || (found[0].startsWith("Iterator") && String(name) in Array.prototype))
    return undefined;
  return describeLack(...found, node);
};

const onOlderNode: Adviser = ({ error }, { command }, { node }) => {
  const isOlder = command.includes(process.execPath) && parseInt(process.versions.node) < node;
  if (!isOlder || !findMissingName(error)) return undefined;
  return `this ran on Node ${process.versions.node}; for what Node ${node} adds, use --runtime`;
};

/** The first that has something to say is heard. */
const ADVISERS = [onFullStack, onRemovedFeature, onOlderNode];

export function adviseOnCrash(crash: Crash, solution: Program, config: Config): string | undefined {
  const { error = "" } = crash;
  return ADVISERS.map((advise) => advise({ ...crash, error }, solution, config)).find(Boolean);
}
