import { readdirSync, realpathSync } from "node:fs";
import { expectSetupError, judgepack, LAUNCHER } from "./support/processes";
import { folder, sumFolder } from "./support/workspace";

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
