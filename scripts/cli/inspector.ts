// What `profile` and `run --inspect` need of Node's inspector.

import { SetupError } from "../base/errors";
import type { Problem } from "../problem/workspace";
import { type Engine, THIS_NODE } from "../program/engines";
import { chosenEngine } from "./judging";
import { printNote } from "./report/terminal";

/** The Node to run under `feature`, which Deno and Bun do not offer in the same way. */
export function chooseNode(
  { id, config }: Problem,
  options: { runtime?: string },
  feature: string,
): Engine {
  const chosen = chosenEngine(options);
  if (chosen && chosen.name !== "node")
    throw new SetupError(`--runtime: ${feature} needs Node, and this is ${chosen.name}`);
  const { engine = "node" } = config;
  if (engine !== "node")
    printNote(`${id}: its judge runs ${engine}, but ${feature} needs Node, so Node stands in`);
  return chosen ?? THIS_NODE;
}
