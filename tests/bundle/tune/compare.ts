// Builds a program with the rewrites and without, and checks that both do the same.

import { buildBundle } from "../../../scripts/bundle/bundle";
import { scratchFile } from "../../../scripts/process/cleanup";
import { runScript } from "../../support/processes";
import { sumProblem } from "../../support/workspace";

/** Each program has these: seeded draws, and `show`, which prints exactly what a call gives or throws. */
const TOOLS = `let seed = 1;
const int = (low, high) => low + Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * (high - low + 1));
const pick = (items) => items[int(0, items.length - 1)];
function times(count, make) { const items = []; while (items.length < count) items.push(make(items.length)); return items; }
function show(call) {
  try { console.log(require("util").inspect(call(), { depth: 4, maxArrayLength: null, breakLength: Infinity, compact: true })); }
  catch (error) { console.log(error.name); }
}
`;

/** The solution's own part of the tuned bundle, once both bundles have been seen to print and end alike. */
export async function compare(body, config = { node: 20 }) {
  const [tuned, plain] = await Promise.all(
    [true, false].map(async (tune) => {
      const problem = sumProblem({
        "solution.ts": TOOLS + body,
        "problem.json": { ...config, tune },
      });
      const { code } = await buildBundle(problem);
      return { text: code, ...(await runScript(scratchFile("bundle.cjs", code))) };
    }),
  );
  expect({ code: plain.code, stderr: plain.stderr }).toEqual({ code: 0, stderr: "" });
  expect(plain.stdout).not.toBe("");
  const [lines, expected] = [tuned.stdout.split("\n"), plain.stdout.split("\n")];
  const first = expected.findIndex((line, i) => line !== lines[i]);
  expect([first, lines[first], tuned.code, lines.length]).toEqual([
    -1,
    expected[first],
    0,
    expected.length,
  ]);
  expect(plain.text).not.toMatch(
    /function (makeArray|splitTo|splitLine|readWords|toQueue|firstItems|sortBy|flatten|packKey|keyPart)/,
  );
  return tuned.text.slice(tuned.text.indexOf("// The solution"));
}

/** As `compare`, and the helper must be used so many times. */
export async function expectUses(body, helper, count) {
  expect((await compare(body)).match(new RegExp(helper, "g")) ?? []).toHaveLength(count);
}
