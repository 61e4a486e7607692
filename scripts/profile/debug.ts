// Prepares a solution to wait for a debugger.

import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { codeOf, messageOf, SetupError } from "../base/errors";
import type { Problem } from "../problem/workspace";
import type { Engine } from "../program/engines";
import type { Program } from "../program/program";
import { inspectableProgram } from "../program/solution";

/** A debugger can run any code as the user, so no other machine may reach the port. */
export const DEBUG_HOST = "127.0.0.1";
/** Node's usual one, where debuggers look first. */
export const DEBUG_PORT = 9229;

/** On a port that is taken, Node would only warn, and then run the solution with no debugger. */
async function findFreePort(wanted: number): Promise<number> {
  const server = createServer().listen(wanted, DEBUG_HOST);
  await once(server, "listening").catch((error: unknown) => {
    const cause = codeOf(error) === "EADDRINUSE" ? "is in use" : `is refused (${messageOf(error)})`;
    throw new SetupError(`port ${wanted} ${cause}; name another with --port, or 0 for any`);
  });
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The solution, set to stop before its first line until a debugger attaches at `address`. */
export async function debuggedProgram(
  problem: Problem,
  { engine, flags }: { engine: Engine; flags: string[] },
  port = DEBUG_PORT,
): Promise<{ solution: Program; address: string }> {
  const address = `${DEBUG_HOST}:${await findFreePort(port)}`;
  // The second flag keeps Node from printing the address too.
  const all = [`--inspect-brk=${address}`, "--inspect-publish-uid=http", ...flags];
  return {
    solution: await inspectableProgram(problem, { engine, flags: all, isDebugged: true }),
    address,
  };
}
