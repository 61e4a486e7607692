// How a role's function is called, and what is made of its result. No process is started here.

import fs from "node:fs";
import { calls } from "../../../scripts/roles/functions/calls";
import { interact } from "../../../scripts/roles/functions/interact";
import { folder } from "../../support/workspace";

// The source names this file as it is called once compiled, which jest cannot follow.
jest.mock(
  "../../../scripts/roles/functions/input-source.js",
  () => jest.requireActual("../../../scripts/roles/functions/input-source"),
  { virtual: true },
);

const loading = (role) => () => Promise.resolve(role);
const bytes = (text) => (text === undefined ? undefined : Buffer.from(text));

describe("a checker", () => {
  const check = (checker, answer) =>
    calls.check(loading(checker), bytes("1 2\n"), bytes("3 4\n"), bytes(answer));

  test.each([
    [({ output }) => output.int() + output.int() === 7, true],
    [({ output }) => output.int() === 3, 'output line 1: expected nothing more, found "4"'],
    [({ output }) => output.int() === 9 || "not 9", "not 9"],
    [({ output }) => output.int() === 3 && output.text !== "", true],
    [async () => "", ""],
    [() => false, "rejected, with no reason given"],
    [({ answer }) => answer.int(), null],
  ])("%s rules %j", async (checker, ruling) => {
    expect(await check(checker)).toBe(ruling);
  });

  test("is told whether there is an answer, and an empty one counts", async () => {
    const tell = ({ hasAnswer }) => String(hasAnswer);
    expect([await check(tell), await check(tell, "")]).toEqual(["false", "true"]);
  });

  test.each([
    [({ input }) => input.int(5, 6), undefined, /^input line 1/],
    [({ answer }) => answer.int(), "x", /^answer line 1/],
    [() => Promise.reject(new Error("oops")), "x", /^oops$/],
    [() => 1, "x", /must return true, a reason to reject or { score }, not 1$/],
  ])("%s is itself at fault", async (checker, answer, message) => {
    await expect(check(checker, answer)).rejects.toThrow(message);
  });
});

describe("a validator", () => {
  const validate = (validator) => calls.validate(loading(validator), bytes("1 2\n"));

  test.each([
    [(input) => input.int() < input.int(), true],
    [(input) => input.int() === 1, 'line 1: expected nothing more, found "2"'],
    [(input) => input.int() === 9 || "not 9", "not 9"],
  ])("%s rules %j", async (validator, ruling) => {
    expect(await validate(validator)).toBe(ruling);
  });

  test("that throws has not ruled", async () => {
    await expect(validate(() => Promise.reject(new Error("oops")))).rejects.toThrow("oops");
  });
});

test("a brute force gives a string or null, and nothing else", async () => {
  const solve = (brute) => calls.solve(loading(brute), bytes("1 2\n"));
  expect([await solve((input) => input.word()), await solve(() => null)]).toEqual(["1", null]);
  await expect(solve(() => 3)).rejects.toThrow(/must return a string.*not number/);
});

test("a generator is loaded once, so it can shrink what it drew", async () => {
  const load = jest.fn(loading(({ fc }) => ({ any: fc.nat().map(String) })));
  expect(await calls.shapes(load)).toEqual(["any"]);
  expect(await calls.draw(load, "any", 2)).toMatch(/^[1-9]\d*\n$/);
  expect(await calls.shrink(load, true)).toBe("0\n");
  expect(load).toHaveBeenCalledTimes(1);
});

describe("an interactor", () => {
  const { path } = folder({ input: "37\n", answer: "6\n" });
  const [{ log, info }, { readSync, writeSync }] = [console, fs];
  afterEach(() => {
    jest.restoreAllMocks();
    Object.assign(console, { log, info });
  });

  /** Each read of standard input gives one of the pieces, and each write takes only two bytes. */
  async function talk(interactor, pieces = [], answerPath = undefined) {
    const seen = { sent: "", said: [], reads: 0 };
    jest.spyOn(fs, "readSync").mockImplementation((fd, chunk, at, ...rest) => {
      if (fd !== 0) return readSync(fd, chunk, at, ...rest);
      return Buffer.from(pieces[seen.reads++] ?? "").copy(chunk, at);
    });
    jest.spyOn(fs, "writeSync").mockImplementation((fd, data, at, ...rest) => {
      if (fd !== 1) return writeSync(fd, data, at, ...rest);
      if (at >= data.length) throw new Error("there is nothing left to write");
      seen.sent += data.subarray(at, at + 2);
      return Math.min(2, data.length - at);
    });
    jest.spyOn(console, "error").mockImplementation((text) => seen.said.push(text));
    jest.spyOn(process, "exit").mockImplementation((code) => (seen.code = code));
    await interact(loading(interactor), path("input"), answerPath);
    return seen;
  }

  test.each([
    [() => true, 0, []],
    [() => "wrong", 1, ["wrong"]],
    [({ answer }) => answer.int(), 3, ["it reads the answer"]],
    [() => (console.log("a"), console.info("b"), true), 0, ["a", "b"]],
  ])("%s exits with %i", async (interactor, code, said) => {
    expect(await talk(interactor)).toMatchObject({ code, said });
  });

  test("sends whole lines, however little one write takes", async () => {
    const interactor = ({ input, answer, hasAnswer, send }) => {
      send(input.int(), answer.bigint(), String(hasAnswer));
      return true;
    };
    expect((await talk(interactor, [], path("answer"))).sent).toBe("37 6 true\n");
  });

  test.each([
    [["1 2\n"], "1|2"],
    [["1", "2", "3 4", "5\n", "6"], "123|45|6"],
    [["1 ", "2 ", "3 4", "5 6"], "1|2|3|45|6"],
    [["a!", "b"], "a!b"],
    [[[0x20, 0xc3], [0xa9]], "é"],
  ])("reads the pieces %j as the words %s", async (pieces, expected) => {
    const interactor = ({ output }) => {
      const words = [];
      while (!output.atEnd()) words.push(output.word());
      return words.join("|");
    };
    expect((await talk(interactor, pieces)).said).toEqual([expected]);
  });

  test.each([[["1 ", "2"]], [["1\n2", "3"]]])(
    "waits for no more of %j than a word",
    async (pieces) => {
      const seen = await talk(({ output }) => output.word(), pieces);
      expect(seen).toMatchObject({ said: ["1"], reads: 1 });
    },
  );

  test("sees the end of the output at the first read that gives nothing", async () => {
    const seen = await talk(({ output }) => output.text, ["1\n"]);
    expect(seen).toMatchObject({ said: ["1\n"], reads: 2 });
    expect(await talk(({ output }) => output.text)).toMatchObject({ said: [""], reads: 1 });
  });

  test("stops holding a word that never ends, after 64 MB", async () => {
    const pieces = Array(2000).fill(Buffer.alloc(1 << 16, "x"));
    const seen = await talk(({ output }) => String(output.word().length), pieces);
    expect(seen).toMatchObject({ said: [String(64 << 20)], reads: 1025 });
  });
});
