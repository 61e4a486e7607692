// Which folder a problem from the browser goes to.

import { createHash } from "node:crypto";
import { parsePayload } from "../../../scripts/scaffold/browser/payload";
import { receiver } from "../../../scripts/scaffold/browser/receive";
import { folder } from "../../support/workspace";

const samples = (...inputs) => inputs.map((input) => ({ input, output: "ok" }));

/** `send` gives the id of the folder that a problem went to. */
function workspace(files = {}) {
  const made = folder(files);
  const receive = receiver(made.root);
  const usual = { name: "A. Sum", group: "Round", tests: samples("1") };
  const send = (fields) => receive(parsePayload(JSON.stringify({ ...usual, ...fields }))).id;
  return { ...made, send };
}

const PAGE = "https://example.com/problem";
const CF = "https://codeforces.com";

test.each([
  `${CF}/contest/77/problems`,
  `${CF}/contest/77/problems/?locale=en#top`,
  `${CF}/gym/77/problems`,
  "https://m1.codeforces.com/group/aB3/contest/77/problems",
])("each problem on %s gets the folder of its own page", (url) => {
  const { send, read } = workspace();
  const names = ["A. Apples", "B1. Boats", "B2. Boats", "01. Maze"];
  const ids = ["cf-77a", "cf-77b1", "cf-77b2", "cf-77-01"];
  expect(names.map((name) => send({ name, url }))).toEqual(ids);
  expect(JSON.parse(read("problems/cf-77b1/problem.json"))).toMatchObject({
    url: expect.stringMatching(/\/77\/problem\/B1$/),
    node: 15,
  });
  expect(send({ name: "A. Яблоки", url: `${CF}/problemset/problem/77/A` })).toBe("cf-77a");
});

const batch = { id: "click", size: 2 };
const other = { tests: samples("2") };

test.each([
  ["no link, and other samples", {}, other],
  ["no link, and another answer", {}, { tests: [{ input: "1", output: "no" }] }],
  ["no link, and another dialogue", { interactive: true }, { interactive: true, ...other }],
  ["no link, in another contest", {}, { group: "Final" }],
  ["one link, in another contest", { url: PAGE }, { url: PAGE, group: "Final", ...other }],
  ["one link and one batch", { url: PAGE, batch }, { url: PAGE, batch, tests: samples("1", "2") }],
  ["links that differ after #", { url: `${PAGE}#A` }, { url: `${PAGE}#B` }],
  ["links that differ after ?", { url: `${PAGE}?id=1` }, { url: `${PAGE}?id=2` }],
  [
    "links that differ in the port",
    { url: "http://example.com:1" },
    { url: "http://example.com:2" },
  ],
  [
    "links that give one id",
    { url: "https://atcoder.jp/contests/x/tasks/x_a" },
    { url: "https://atcoder.jp/contests/x/tasks/x-a", ...other },
  ],
  [
    "one short name on two sites",
    { url: "https://a.kattis.com/problems/x" },
    { url: "https://b.kattis.com/problems/x", name: "Product", ...other },
  ],
])("two problems with %s get two folders, and find them again", (_, first, second) => {
  const { send } = workspace();
  const ids = [first, second].map(send);
  expect(ids[1]).toBe(`${ids[0]}-2`);
  expect([second, first].map(send)).toEqual(ids.toReversed());
});

test.each([
  ["a sample more, and no link", {}, { tests: samples("0", "1") }],
  ["its first sample, and no link", { tests: [] }, {}],
  ["no samples, and no link", {}, { tests: [] }],
  ["other samples", { url: PAGE }, { url: PAGE, ...other }],
  ["another contest's name", { url: PAGE }, { url: PAGE, group: "Archive" }],
  ["the same batch", { url: PAGE, batch }, { url: PAGE, batch }],
  ["a batch of another form", { url: PAGE }, { url: PAGE, batch: 7 }],
  [
    "its link spelt another way",
    { url: `${PAGE}?a=1&b=2&lang=en` },
    { url: "http://www.example.com/problem/?b=2&locale=ru&a=1" },
  ],
  [
    "another title and other samples, on a known judge",
    { url: `${CF}/contest/1/problem/A` },
    { url: `${CF}/contest/1/problem/A`, name: "A. Add", ...other },
  ],
])("a problem sent again with %s finds its folder", (_, first, again) => {
  const { send } = workspace();
  expect(send(first)).toBe(send(again));
});

test("a batch is forgotten once it is complete", () => {
  const { send } = workspace();
  const sent = ["1", "2"].map((input) => send({ url: PAGE, batch, tests: samples(input) }));
  expect(sent).toEqual(["a-sum", "a-sum-2"]);
  expect(send({ url: PAGE, batch, tests: samples("2", "3") })).toBe("a-sum-2");
});

describe("a folder from an earlier version is found", () => {
  const digest = (text) => createHash("sha256").update(text).digest("hex");
  const stored = (id, identity, settings) => ({
    [`problems/${id}/samples/.received.json`]: {
      identity,
      files: { "1.in": digest("1\n"), "1.ans": digest("ok\n") },
      settings,
    },
  });
  const pair = (...parts) => JSON.stringify(parts);

  test("by the last problem that a whole contest left in it", () => {
    const url = `${CF}/contest/77/problems`;
    const { send } = workspace(
      stored("cf-77problems", "cf-77problems", { url, title: "C. Coins" }),
    );
    expect(send({ name: "A. Apples", url })).toBe("cf-77a");
    expect(send({ name: "C. Coins", url, ...other })).toBe("cf-77problems");
    expect(send({ name: "C. Coins", url, ...other })).toBe("cf-77problems");
  });

  test.each([
    [pair("Round", "A. Sum"), ""],
    [pair("http://www.example.com/", "A. Sum"), "http://www.example.com/"],
    [pair("https://dmoj.ca/problem/sum", "A. Sum"), "https://dmoj.ca/problem/sum"],
    ["cf-1a", `${CF}/contest/1/problem/A`],
  ])("with the identity %s and no settings, by its problem.json", (identity, url) => {
    const settings = {
      "problems/renamed/problem.json": { title: "A. Sum", url: url || undefined },
    };
    const { send } = workspace({ ...stored("renamed", identity, undefined), ...settings });
    expect(send({ url })).toBe("renamed");
  });

  test("by its very link, where each language got a folder", () => {
    const [en, ru] = [PAGE, `${PAGE}?locale=ru`];
    const { send } = workspace({
      ...stored("en", pair(en, "A. Sum"), { url: en, title: "A. Sum" }),
      ...stored("ru", pair(ru, "A. Sum"), { url: ru, title: "A. Sum" }),
    });
    expect([ru, en].map((url) => send({ url }))).toEqual(["ru", "en"]);
  });
});

test("a folder that was never received is known by its link, or else by its name", () => {
  const { send } = workspace({
    "problems/mine/problem.json": { url: PAGE, title: "A. Sum" },
    "problems/cf-1a/solution.ts": "",
    "problems/cf-1b/problem.json": "{",
  });
  const urls = [PAGE, `${CF}/contest/1/problem/A`, `${CF}/contest/1/problem/B`];
  expect(urls.map((url) => send({ url }))).toEqual(["mine", "cf-1a", "cf-1b-2"]);
});
