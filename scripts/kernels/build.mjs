// Compiles each kernel into a file of the library, which is committed so that users need no compiler.
// With --check it writes nothing, and fails if one of those files is stale.

import { Buffer } from "node:buffer";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import asc from "assemblyscript/asc";

/** Each kernel, and the topic that uses it. */
const KERNELS = {
  transform: "polynomials",
  rows: "matrices",
  product: "matrices",
  suffixes: "strings",
};
const FLAGS = "--runtime stub --enable simd -O3 --noAssert --outFile kernel.wasm".split(" ");
const here = import.meta.dirname;

async function compile(name) {
  let bytes;
  const writeFile = (_, contents) => void (bytes = contents);
  const { error, stderr } = await asc.main([`${name}.ts`, "--baseDir", here, ...FLAGS], {
    writeFile,
  });
  if (error) throw new Error(stderr.toString());
  return Buffer.from(bytes).toString("base64");
}

for (const [name, topic] of Object.entries(KERNELS)) {
  const file = `library/${topic}/${name}-kernel.ts`;
  const path = join(here, "..", file);
  const text = `// WebAssembly, which \`npm run kernels\` compiles from scripts/kernels/${name}.ts.

export const ${name.toUpperCase()}_KERNEL: string =
  "${await compile(name)}";
`;
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    process.stderr.write(`scripts/${file} is stale: run npm run kernels\n`);
    process.exitCode = 1;
  }
}
