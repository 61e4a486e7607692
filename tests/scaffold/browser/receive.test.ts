// What a problem from the browser writes into its folder, the first time and again.

import { readdirSync } from "node:fs";
import { parsePayload } from "../../../scripts/scaffold/browser/payload";
import { receiver } from "../../../scripts/scaffold/browser/receive";
import { folder } from "../../support/workspace";

const URL = "https://dmoj.ca/problem/a";
const samples = (...inputs) => inputs.map((input) => ({ input, output: `${input}!` }));

/** A workspace for one problem. Every name is a path from that problem's folder. */
function problem() {
  const { root, path, read, write } = folder();
  const at = (name) => `problems/dmoj-a/${name}`;
  const usual = { name: "A", url: URL, timeLimit: 1000, memoryLimit: 128, tests: samples("1") };
  return {
    send: (fields) => receiver(root)(parsePayload(JSON.stringify({ ...usual, ...fields }))).notes,
    read: (name) => read(at(name)),
    write: (name, contents) => write(at(name), contents),
    settings: () => JSON.parse(read(at("problem.json"))),
    list: () => readdirSync(path(at("samples"))).filter((name) => name !== ".received.json"),
  };
}

test.each([
  [
    { timeLimit: 0.5, memoryLimit: 62.5 },
    { timeLimitMs: 1, memoryLimitMb: 63 },
  ],
  [
    { timeLimit: 0, memoryLimit: null },
    { timeLimitMs: 2000, memoryLimitMb: 256 },
  ],
  [{ name: " \n" }, { title: "dmoj-a" }],
  [{ output: { type: "file", fileName: "a.out" } }, { outputFile: "a.out" }],
  [{ input: { type: "stdin", fileName: "a.in" } }, {}],
  [
    { input: { type: "regex" }, output: { type: "file", fileName: "a.out" } },
    { unsupported: "files" },
  ],
  [{ output: { type: "file" } }, { unsupported: "files" }],
])("%j is stored as %j", (fields, wanted) => {
  const { send, settings } = problem();
  send(fields);
  const usual = { title: "A", url: URL, timeLimitMs: 1000, memoryLimitMb: 128 };
  expect(settings()).toEqual({ ...usual, ...wanted });
});

test("a link that is not to the web is dropped", () => {
  const { send, settings } = problem();
  send({ name: "dmoj a", url: "javascript:alert(1)" });
  expect(settings()).not.toHaveProperty("url");
});

test("a dialogue shows both sides, and is refreshed beside an input of the user's", () => {
  const { send, read, write, list } = problem();
  send({ interactive: true });
  write("samples/1.in", "mine");
  send({ interactive: true, tests: samples("2") });
  expect(read("samples/1.interaction")).toBe("judge:\n2\n\nsolution:\n2!\n");
  expect(list()).toEqual(["1.in", "1.interaction"]);
  write("samples/1.interaction", "edited");
  send({ interactive: true });
  expect(read("samples/1.interaction.bak")).toBe("edited");
});

test("a sample that the page has dropped goes, unless the user edited it", () => {
  const { send, write, list } = problem();
  send({ tests: samples("1", "2", "3") });
  write("samples/3.ans", "mine");
  send();
  expect(list()).toEqual(["1.ans", "1.in", "3.ans", "3.in"]);
});

test("a backup never replaces another, whatever the sample's ending", () => {
  const { send, read, write } = problem();
  const texts = ["first", "second", "third"];
  for (const text of texts) {
    write("samples/1.OUT.txt", text);
    send();
  }
  expect(["", "2", "3"].map((number) => read(`samples/1.OUT.txt.bak${number}`))).toEqual(texts);
});

test("a blank sample, or one typed just as the page has it, needs no backup", () => {
  const { send, write, list } = problem();
  write("samples/1.in", "1\n");
  write("samples/1.ans", "");
  expect([send(), list()]).toEqual([[], ["1.ans", "1.in"]]);
  const empty = problem();
  empty.write("samples/1.in", "");
  empty.send({ tests: [] });
  expect(empty.list()).toEqual([]);
});

test("with a damaged receipt, every sample counts as the user's", () => {
  const { send, read, write } = problem();
  send();
  write("samples/.received.json", "{");
  send({ tests: samples("2") });
  expect([read("samples/1.in.bak"), read("samples/1.in")]).toEqual(["1\n", "2\n"]);
});

test("a note tells of each limit that changed or was kept, and a deleted one stays so", () => {
  const { send, write, settings } = problem();
  send();
  write("problem.json", { ...settings(), memoryLimitMb: undefined });
  expect(send({ name: "B", url: `${URL}/`, timeLimit: 3000 })).toEqual([
    '"timeLimitMs" is now 3000',
    '"memoryLimitMb" stays unset, although the page says 128',
  ]);
  expect(settings()).toEqual({ title: "B", url: `${URL}/`, timeLimitMs: 3000 });
});

test("problem.json keeps its layout if nothing changes, and its text if it is wrong", () => {
  const { send, read, write, settings } = problem();
  send();
  const compact = JSON.stringify(settings());
  write("problem.json", compact);
  expect([send({ memoryLimit: null }), read("problem.json")]).toEqual([[], compact]);
  write("problem.json", '{"limit":1}');
  expect(send()).toEqual(["problem.json cannot be read, and was left as it is"]);
  expect(read("problem.json")).toBe('{"limit":1}');
});

test("under a receipt without settings, a default limit is replaced, and any other stays", () => {
  for (const [timeLimitMs, after] of [
    [2000, 1000],
    [3000, 3000],
  ]) {
    const { send, write, settings } = problem();
    write("problem.json", { title: "dmoj-a", timeLimitMs });
    write("samples/.received.json", { identity: "dmoj-a", files: {} });
    send();
    expect(settings().timeLimitMs).toBe(after);
  }
});
