// The functions that the build adds to a bundle. They are written in TypeScript, in this folder, and a
// bundle gets only those that it calls.

import { build, type Plugin } from "esbuild";
import { join } from "node:path";
import { SCRIPTS_DIR } from "../base/paths";
import { OLDEST_NODE } from "../problem/config";
import { type Compiled, surround, USE_STRICT } from "./source-map";

/** This comment heads them. */
const HELPERS_HEADING = "// Added by judgepack";

/** A rewrite's file also holds the code that finds its uses. What that imports stays behind. */
const withoutHarness: Plugin = {
  name: "without-harness",
  setup(build) {
    build.onResolve({ filter: /^\.\.\// }, () => ({ external: true, sideEffects: false }));
  },
};

export class Helpers {
  /** For each exported name, its file. */
  private readonly files = new Map<string, string>();
  /** For each of those that the script calls, its name there. */
  private readonly exposed = new Map<string, string>();
  private readonly calls: string[] = [];
  private readonly definitions: string[] = [];
  private readonly names: Set<string>;

  constructor(code: string) {
    this.names = new Set(code.match(/[\w$]+/g));
  }

  /** A name that the script does not hold yet. */
  freshName(base: string): string {
    let name = base;
    for (let count = 2; this.names.has(name); count++) name = base + count;
    this.names.add(name);
    return name;
  }

  /** The name by which the script can call a function of `scripts/bundle/FILE.ts`. */
  use(file: string, name: string): string {
    this.files.set(name, file);
    const local = this.exposed.get(name) ?? this.freshName(name);
    this.exposed.set(name, local);
    return local;
  }

  /** Has such a function called before the script starts. */
  callFirst(file: string, name: string, args = ""): void {
    this.files.set(name, file);
    this.calls.push(`${name}(${args});`);
  }

  /** Adds a declaration that is made for this script, and returns its name. */
  declare(kind: "function" | "const", base: string, rest: string): string {
    const name = this.freshName(base);
    this.definitions.push(`${kind} ${name}${rest}\n`);
    return name;
  }

  private async buildImported(): Promise<string> {
    if (this.files.size === 0) return "";
    const imports = [...this.files].map(([name, file]) => `import { ${name} } from "./${file}";`);
    const names = [...this.exposed.keys()].join(", ");
    const dir = join(SCRIPTS_DIR, "bundle");
    const { outputFiles } = await build({
      stdin: {
        contents: `${imports.join("")} keepAll(${[...this.files.keys()].join()});`,
        resolveDir: dir,
      },
      absWorkingDir: dir,
      bundle: true,
      platform: "node",
      format: "cjs",
      target: `node${OLDEST_NODE}`,
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
      plugins: [withoutHarness],
      logLevel: "silent",
      write: false,
    });
    const code = outputFiles[0].text.replace(
      /^"use strict";\n|^ *\/\/.*\n|^\n|^keepAll\([^]*/gm,
      "",
    );
    const body = code + this.calls.map((call) => `${call}\n`).join("");
    if (names === "") return `(function () {\n${body}})();\n`;
    const pattern = [...this.exposed].map(([name, local]) =>
      name === local ? name : `${name}: ${local}`,
    );
    return `const { ${pattern.join(", ")} } = (function () {\n${body}return { ${names} };\n})();\n`;
  }

  /** The script goes into a function, so that no name of the user's hides a built-in one from the helpers. */
  async addTo(compiled: Compiled): Promise<Compiled> {
    const added = (await this.buildImported()) + this.definitions.join("");
    if (added === "") return compiled;
    const directive = compiled.code.startsWith(USE_STRICT) ? `${USE_STRICT}\n` : "";
    const opening = `${directive}${HELPERS_HEADING}\n${added}\n// The solution\n(function () {\n`;
    return surround(compiled, opening, "})();\n");
  }
}
