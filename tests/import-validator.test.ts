// The output validator of a Kattis or DOMjudge package.

import { chmodSync, readFileSync, statSync } from "node:fs";
import { BOTH_ACCEPTED, importAndJudge, importFrom, KATTIS, under, zip } from "./support/packages";
import { folder } from "./support/workspace";

const CUSTOM = { ...KATTIS, "problem.yaml": "validation: custom" };
const withFolder = (files) => ({ ...CUSTOM, ...under("output_validators/v", files) });

describe("the right to run a file", () => {
  const files = withFolder({
    run: '#!/bin/sh\nexec "${0%/*}/bin/helper"',
    "bin/helper": "exit 42",
    "words.txt": "",
  });
  const executables = ["output_validators/v/bin/helper", "data/sample/1.in"];
  const mayRun = (path) => (statSync(path).mode & 0o100) !== 0;

  test.each([".", "p.zip"])("is kept in the validator alone, from %s", async (path) => {
    const source = folder({ ...files, "p.zip": await zip(files, {}, executables) });
    for (const name of executables) chmodSync(source.path(name), 0o755);
    const { rows, dir } = await importAndJudge(source, path);
    expect(rows).toEqual(BOTH_ACCEPTED);
    expect([`${dir}/checker/words.txt`, `${dir}/samples/1.in`].filter(mayRun)).toEqual([]);
  });

  test("is given to a binary that lost it, whose bytes stay", async () => {
    const binary = "\x7fELF\0\r\n";
    const { dir } = await importFrom(withFolder({ run: "", helper: binary }));
    expect(mayRun(`${dir}/checker/helper`)).toBe(true);
    expect(readFileSync(`${dir}/checker/helper`, "latin1")).toBe(binary);
  });
});

test("scripts saved on Windows run, and data keeps its line ends", async () => {
  const { rows, read } = await importAndJudge(
    withFolder({
      run: '\ufeff#!/bin/sh\r\nexec "${0%/*}/helper"\r\n',
      build: "true\r\n",
      helper: '#!/bin/sh\r\n. "${0%/*}/end.sh"\r\n',
      "end.sh": "exit 42\r\n",
      "words.txt": "a\r\n",
    }),
  );
  expect([rows, read("checker/words.txt")]).toEqual([BOTH_ACCEPTED, "a\r\n"]);
});

test("a source of one file is stored as UTF-8", async () => {
  const { read } = await importFrom(withFolder({ "v.py": Buffer.from("\ufeffé\r\n", "utf16le") }));
  expect(read("checker.py")).toBe("é\n");
});
