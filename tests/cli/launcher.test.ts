// The launcher keeps the compiled harness, and must never run an old one.

import { readdirSync, readFileSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_DIR } from "../../scripts/base/paths";
import { LAUNCHER, start } from "../support/processes";
import { folder } from "../support/workspace";

/** The real launcher, with a harness that prints a word and whether it had to be compiled. */
function install(word = "old") {
  const made = folder({
    "package.json": { dependencies: {} },
    "scripts/judgepack.js": readFileSync(LAUNCHER),
    "scripts/cli/word.ts": `export const word = "${word}";`,
    "scripts/cli/main.ts": `import { word } from "./word";
      const isCompiled = Object.keys(require.cache).some((path) => path.includes("esbuild"));
      console.log(word, isCompiled ? "compiled" : "kept");`,
  });
  symlinkSync(join(PACKAGE_DIR, "node_modules"), made.path("node_modules"), "junction");
  async function run(cache = made.path("cache")) {
    const launcher = made.path("scripts/judgepack.js");
    const ran = await start(process.execPath, [launcher], { env: { XDG_CACHE_HOME: cache } }).done;
    expect([ran.code, ran.stderr]).toEqual([0, ""]);
    return ran.stdout.trim();
  }
  return { ...made, run };
}

test("it compiles again only after a change, even one that keeps a file's size and date", async () => {
  const { run, write, path, read } = install();
  utimesSync(path("scripts/cli/word.ts"), 1, 1);
  expect([await run(), await run()]).toEqual(["old compiled", "old kept"]);
  write("scripts/cli/word.ts", 'export const word = "new";');
  utimesSync(path("scripts/cli/word.ts"), 1, 1);
  expect([await run(), await run()]).toEqual(["new compiled", "new kept"]);
  write("scripts/judgepack.js", read("scripts/judgepack.js"));
  expect(await run()).toBe("new compiled");
  rmSync(path("scripts/cli/word.ts"));
  write("scripts/cli/word/index.ts", 'export const word = "moved";');
  expect(await run()).toBe("moved compiled");
});

test("two installs share a cache without mixing", async () => {
  const [first, second, cache] = [install("first"), install("second"), folder().root];
  const said = [];
  for (const { run } of [first, second, first, second]) said.push(await run(cache));
  expect(said).toEqual(["first compiled", "second compiled", "first kept", "second kept"]);
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ["changed in V8's form of it", (bytes) => bytes.fill(0, bytes.length - 200, bytes.length - 100)],
])("a file that is %s is replaced", async (_, damage) => {
  const { run, path, write } = install();
  await run();
  const names = readdirSync(path("cache/judgepack/harness"));
  const file = `cache/judgepack/harness/${names[0]}`;
  write(file, damage(readFileSync(path(file))));
  expect([await run(), await run()]).toEqual(["old compiled", "old kept"]);
  expect(readdirSync(path("cache/judgepack/harness"))).toEqual(names);
});

test("it runs where the cache cannot be written", async () => {
  const { run, write } = install();
  write("cache", "a file, where a folder should be");
  expect([await run(), await run()]).toEqual(["old compiled", "old compiled"]);
});

test("a source that is saved while it compiles is compiled again", async () => {
  const { run, path, write } = install();
  rmSync(path("node_modules"));
  write(
    "node_modules/esbuild/index.js",
    `const real = require(${JSON.stringify(require.resolve("esbuild"))});
    const word = ${JSON.stringify(path("scripts/cli/word.ts"))};
    exports.build = async (options) => {
      const result = await real.build(options);
      await new Promise((resolve) => setTimeout(resolve, 50));
      require("fs").writeFileSync(word, 'export const word = "new";');
      return result;
    };`,
  );
  expect([await run(), await run()]).toEqual(["old compiled", "new compiled"]);
});
