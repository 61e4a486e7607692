// Which script a role's command runs, and in which interpreter.

import { chmodSync } from "node:fs";
import { relative } from "node:path";
import { readCommand } from "../../scripts/roles/command";
import { folder } from "../support/workspace";

/** Reads a command as `interpreter: opening [script] args`. */
function read(line, files = { a: "" }) {
  const { root, path } = folder(files);
  for (const name of Object.keys(files)) chmodSync(path(name), 0o755);
  const found = readCommand(line.split(" "), root);
  if (found === undefined) return undefined;
  const { interpreter, opening, args } = found;
  return [`${interpreter}:`, ...opening, `[${relative(root, found.path)}]`, ...args].join(" ");
}

test.each([
  ["node.exe a x", "javascript: node.exe [a] x"],
  ["python a", "python: python [a]"],
  ["python3.12 -u a x", "python: python3.12 -u [a] x"],
  ["sh a", "shell: sh [a]"],
  ["bash --norc a", "shell: bash --norc [a]"],
  ["bash -ocheck=1 a", "shell: bash -ocheck=1 [a]"],
  ["env -i A=1 /opt/node-20/node a", "javascript: env -i A=1 /opt/node-20/node [a]"],
  ["node --title=x-e a", "javascript: node --title=x-e [a]"],
  ["node --print-bytecode a", "javascript: node --print-bytecode [a]"],
  ["node --title=x-r a", "javascript: node --title=x-r [a]"],
  ["node --require=fs a", "javascript: node --require=fs [a]"],
  ["python -Xa-c a", "python: python -Xa-c [a]"],
  ["python -Ximporttime a", "python: python -Ximporttime [a]"],
])("%s is read as %s", (line, expected) => {
  expect(read(line)).toBe(expected);
});

test.each(["python -c a", "python -Bum a", "sh -c a", "sh -eucx a"])("%s runs no file", (line) => {
  expect(read(line)).toBeUndefined();
});

test.each(["ipython a", "python-config a", "fish a", "shuf a"])("%s is no known tool", (line) => {
  expect(read(line)).toBeUndefined();
});

test.each([
  ["tsx a", { "a.ts": "" }, "javascript: tsx [a.ts]"],
  ["node a.mjs", { "a.mjs": "" }, "javascript: node [a.mjs]"],
  ["python a.py", { "a.py": "" }, "python: python [a.py]"],
  ["python a", { "a.js": "" }, undefined],
  ["./a.js x", { "a.js": "" }, "javascript: [a.js] x"],
  ["./a x", { a: "#!/bin/sh -e\n" }, "shell: /bin/sh -e [a] x"],
  ["./a", { a: "x #!/bin/sh\n" }, undefined],
])("%s among %j is read as %s", (line, files, expected) => {
  expect(read(line, files)).toBe(expected);
});

test("a program from PATH is not taken for the role's script", () => {
  expect(read("tool.js a", { "tool.js": "", a: "" })).toBeUndefined();
});
