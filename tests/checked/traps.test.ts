import RIGHT_CODE from "./right-code";
import { findingsOf } from "./support";
import TRAPS from "./traps";

const inMain = (line) => `function main() {\n  ${line}\n}\nmain();\n`;

describe.each(Object.keys(TRAPS))("%s", (group) => {
  test.concurrent.each(TRAPS[group])("found: %s", async (line, message) => {
    const findings = await findingsOf(inMain(line));
    expect(findings).toEqual([expect.stringMatching(/^solution\.ts:2 /)]);
    expect(findings[0]).toContain(message);
  });

  test.concurrent.each(RIGHT_CODE[group])("right: %s", async (line) => {
    expect(await findingsOf(inMain(line))).toEqual([]);
  });
});

test.each([15, 22])("every trap is found in a build for Node %i", async (node) => {
  const lines = Object.values(TRAPS).flatMap((traps) =>
    traps.map(([line]) => `(() => { ${line} })();`),
  );
  const findings = await findingsOf(lines.join("\n"), { "problem.json": { node } });
  const found = new Set(findings.map((finding) => parseInt(finding.split(":")[1])));
  expect(lines.filter((_, index) => !found.has(index + 1))).toEqual([]);
});
