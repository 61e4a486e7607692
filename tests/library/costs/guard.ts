// What the guards of costs share.
//
// A guard runs an operation on its worst case, under a limit that has the shape of the stated cost.
// The factor in a limit leaves some room above what the code takes, but too little for a slower
// method.

import { buildSync } from "esbuild";
import { join } from "node:path";
import { LIBRARY_DIR } from "../../../scripts/base/paths";
import { loadCounted } from "./meter";

const { outputFiles } = buildSync({
  entryPoints: [join(LIBRARY_DIR, "index.ts")],
  bundle: true,
  platform: "node",
  // The work in a kernel cannot be counted. It takes the same steps as the plain code.
  define: { "process.env.JUDGEPACK_WASM": '"off"' },
  write: false,
});

/** The library's exports, with their work counted. */
export const counted = loadCounted(outputFiles[0].text);

/** The usual size of an input, and its logarithm. */
export const LOG = 14;
export const N = 2 ** LOG;

/** The limit for one call that takes O(1). It is below `LOG`, so that O(log n) does not pass. */
export const CONSTANT = 10;

/** Every name that has a guard, such as `gcd`, `Dsu` for a constructor, or `Dsu#find`. */
export const guarded = new Set();

/** Declares a test of the costs of these names. "Dsu#find #union" is short for two of them. */
export function guard(names, claim, body) {
  let owner;
  for (const name of names.split(" ")) {
    const [prefix, member] = name.split("#");
    owner = prefix || owner;
    guarded.add(member ? `${owner}#${member}` : owner);
  }
  test(`${names}: ${claim}`, body);
}
