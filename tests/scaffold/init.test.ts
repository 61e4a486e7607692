import { readdirSync, realpathSync } from "node:fs";
import { newPackageJson, withTestScript } from "../../scripts/scaffold/workspace";
import { expectSetupError, judgepack, LAUNCHER, start } from "../support/processes";
import { testWith } from "../support/tools";
import { folder, sumFolder } from "../support/workspace";

const FILES = ["template.ts", "tsconfig.json", ".gitignore", ".vscode/launch.json"];

test("sets up a folder in which new, check and test work on the short template", async () => {
  const { root, read, write } = folder();
  const { stdout, code } = await judgepack(root, ["init"]);
  expect(code).toBe(0);
  for (const name of ["problems/.gitkeep", ...FILES]) expect(stdout).toContain(`created ${name}\n`);
  expect(read("template.ts").split("\n").length).toBeLessThan(15);
  expect(read(".gitignore")).toContain("node_modules/\n");

  await judgepack(root, ["new", "a"]);
  const solution = read("problems/a/solution.ts");
  expect(solution).toContain(read("template.ts"));
  expect((await judgepack(root, ["check"])).stdout).toMatch(/^a: no errors/);
  write("problems/a/solution.ts", solution.replace("void {", "void { print(readNumber() + 1);"));
  write("problems/a/samples/1.in", "1\n");
  write("problems/a/samples/1.ans", "2\n");
  expect((await judgepack(root, ["test"])).stdout).toMatch(/1 case: 1 AC/);
  expect(read("dist/a.js")).not.toContain("function readNumbers");
});

test("overwrites nothing, and can be run twice", async () => {
  const { root, read } = folder({ "template.ts": "mine", ".vscode/launch.json": "mine too" });
  const first = await judgepack(root, ["init"]);
  expect(first.stdout).toMatch(/left template\.ts as it is\n[^]*created \.gitignore\n/);
  const second = await judgepack(root, ["init"]);
  expect(second.code).toBe(0);
  expect(second.stdout).not.toContain("created");
  expect([read("template.ts"), read(".vscode/launch.json")]).toEqual(["mine", "mine too"]);
});

describe("the test script", () => {
  const PLACEHOLDER = 'echo "Error: no test specified" && exit 1';
  const OURS = expect.stringMatching(/^node .*judgepack\.js['"]? test$/);

  testWith("unix")("lets npm test judge a workspace that has nothing installed", async () => {
    const { root, write } = sumFolder();
    expect((await judgepack(root, ["init"])).stdout).toContain("created package.json\n");
    const npmTest = () => start("npm", ["test"], { cwd: root }).done;
    expect(await npmTest()).toMatchObject({ code: 0, stdout: expect.stringContaining("1 AC") });
    write("problems/sum/samples/1.ans", "4\n");
    expect(await npmTest()).toMatchObject({ code: 1, stdout: expect.stringContaining("1 WA") });
  });

  test.each([
    [{ name: "a" }, {}],
    [{ name: "a", scripts: { test: PLACEHOLDER, lint: "eslint" } }, { lint: "eslint" }],
  ])("is set in %j, and the rest is kept", async (before, others) => {
    const { root, read } = folder({ "package.json": before });
    expect((await judgepack(root, ["init"])).stdout).toContain('set the "test" script');
    const after = JSON.parse(read("package.json"));
    expect(after).toEqual({ name: "a", scripts: { test: OURS, ...others } });
  });

  test.each(["vitest", `${PLACEHOLDER} # mine`])("is left alone when it is %s", async (script) => {
    const text = JSON.stringify({ scripts: { test: script } });
    const { root, read } = folder({ "package.json": text });
    expect((await judgepack(root, ["init"])).stdout).toContain("left package.json as it is");
    expect(read("package.json")).toBe(text);
  });

  test("keeps the file's indentation and line ends", () => {
    const { path } = folder({ "package.json": '\ufeff{\r\n\t"name": "a"\r\n}\r\n' });
    expect(
      withTestScript(path("package.json"), "node_modules/judgepack/scripts/judgepack.js"),
    ).toBe('{\r\n\t"name": "a",\r\n\t"scripts": {\r\n\t\t"test": "judgepack test"\r\n\t}\r\n}\r\n');
  });

  testWith("unix")("names a judgepack whose path has a shell's signs in it", async () => {
    const launcher = "my $HOME's `clone`/judgepack.js";
    const { root } = folder({ [launcher]: "console.log(process.argv[2]);" });
    const { scripts } = JSON.parse(newPackageJson(launcher));
    expect((await start("sh", ["-c", scripts.test], { cwd: root }).done).stdout).toBe("test\n");
  });

  test.each([
    ["{", /package.json: cannot be read as JSON/],
    ["[]", /package.json: must hold one JSON object/],
    ['{ "scripts": "jest" }', /package.json: "scripts" must be an object/],
  ])("nothing is written when package.json holds %s", async (text, message) => {
    const { root, read } = folder({ "package.json": text });
    expectSetupError(await judgepack(root, ["init"]), message);
    expect([readdirSync(root), read("package.json")]).toEqual([["package.json"], text]);
  });
});

test.each(["problems", ".vscode"])("writes nothing when %s is a file", async (name) => {
  const { root } = folder({ [name]: "" });
  expectSetupError(await judgepack(root, ["init"]), /is a file, where init needs a folder/);
  expect(readdirSync(root)).toEqual([name]);
});

test("refuses a folder inside problems/", async () => {
  const { path, has } = sumFolder();
  expectSetupError(await judgepack(path("problems/sum"), ["init"]), /inside a workspace/);
  expect(has("problems/sum/problems")).toBe(false);
});

test("the debug configuration names this judgepack, and arguments that it takes", async () => {
  const { root, path, read } = sumFolder();
  await judgepack(root, ["init"]);
  const { configurations, inputs } = JSON.parse(read(".vscode/launch.json"));
  const [{ program, args, attachSimplePort }, { port }] = configurations;
  expect(realpathSync(program.replace("${workspaceFolder}", root))).toBe(LAUNCHER);
  expect([args.at(-1), attachSimplePort, port]).toEqual(["--inspect", 9229, 9229]);
  const values = { "${fileDirname}": path("problems/sum"), "${input:case}": inputs[0].default };
  const filled = args.slice(0, -1).map((arg) => values[arg] ?? arg);
  expect((await judgepack(root, filled)).stdout).toBe("3\n");
});

test("the debug configuration waits for the source map of the script that really runs", async () => {
  const { root, read } = sumFolder({ "solution.ts": "console.log(process.argv[1]);" });
  await judgepack(root, ["init"]);
  const script = (await judgepack(root, ["run", "sum", "1"])).stdout.trim();
  for (const entry of JSON.parse(read(".vscode/launch.json")).configurations) {
    const ending = entry.runtimeSourcemapPausePatterns[0].replace("**/*", "");
    expect(script.slice(-ending.length)).toBe(ending);
    expect(entry.resolveSourceMapLocations).toBeNull();
  }
});
