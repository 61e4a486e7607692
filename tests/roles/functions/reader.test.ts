import { TextReader } from "../../../scripts/roles/functions/reader";

test("a reader mixes tokens and lines", () => {
  const reader = new TextReader(
    "2 -1.5e2 123456789012345678901 word \r\n a line\r\n\nx rest of it\n\n",
  );
  expect([reader.int(), reader.number(), reader.bigint(), reader.word()]).toEqual([
    2,
    -150,
    123456789012345678901n,
    "word",
  ]);
  expect([reader.line(), reader.line(), reader.word(), reader.line()]).toEqual([
    " a line",
    "",
    "x",
    "rest of it",
  ]);
  expect(reader.atEnd()).toBe(true);
});

test.each([
  ["\n7", (reader) => reader.int(1, 6, "k"), 'line 2: expected k from 1 to 6, found "7"'],
  ["007", (reader) => reader.int(), 'line 1: expected an integer, found "007"'],
  ["9007199254740993", (reader) => reader.int(), /to 9007199254740991, found/],
  ["x", (reader) => reader.int(1, 6), 'line 1: expected an integer from 1 to 6, found "x"'],
  ["0x10", (reader) => reader.bigint(), 'line 1: expected an integer, found "0x10"'],
  ["x\n\ny", (reader) => reader.int(), "line 1: "],
  ["x".repeat(50), (reader) => reader.int(), `found "${"x".repeat(40)}"`],
  [undefined, (reader) => reader.text, "there is none"],
  ["0x10", (reader) => reader.number(), "expected a number"],
  ["1e999", (reader) => reader.number(), "expected a number"],
  ["NaN", (reader) => reader.number(), 'line 1: expected a number, found "NaN"'],
  [" \n", (reader) => reader.word(), "line 1: expected a word, found the end"],
  ["", (reader) => reader.line(), "line 1: expected a line, found the end"],
  ["x", (reader) => reader.end(), 'line 1: expected nothing more, found "x"'],
])("reading %j fails", (text, read, message) => {
  expect(() => read(new TextReader(text))).toThrow(message);
});

test("both ends of a range are in it", () => {
  const reader = new TextReader("1 6 \n");
  expect([reader.int(1, 6), reader.int(1, 6), reader.end()]).toEqual([1, 6, undefined]);
});

test.each(["12", "+1.", "1.25", "-.25", "1e10", "1E-2"])("%s is a number", (text) => {
  expect(new TextReader(text).number()).toBe(Number(text));
});

test("a first line keeps its indent, and a last one loses its CR", () => {
  expect(new TextReader("  a\r").line()).toBe("  a");
});

test("a complete text is the same after reading it to its end", () => {
  const reader = new TextReader("1 2\n");
  expect([reader.line(), reader.atEnd(), reader.text]).toEqual(["1 2", true, "1 2\n"]);
});

test("a reader knows whether it was read only in pieces", () => {
  const reader = new TextReader("1 2");
  const steps = [() => {}, () => reader.int(), () => reader.text];
  expect(steps.map((step) => (step(), reader.isReadInPieces))).toEqual([false, true, false]);
});

describe("text that is still arriving", () => {
  const arriving = (pieces) => new TextReader("", () => pieces.shift());

  test("is waited for only as far as it is read", () => {
    const pieces = ["1 ", "2\n", " ", "\n", "3 ", "4\n", "5"];
    const reader = arriving(pieces);
    expect([reader.line(), pieces.length, reader.int(), pieces.length]).toEqual(["1 2", 5, 3, 2]);
    expect(() => reader.int(9, 9)).toThrow("line 3:");
    expect(reader.text).toBe("\n5");
  });

  test("is not waited for while what is wanted is already here", () => {
    const pieces = ["1 2\n3\n", "4\n"];
    const reader = arriving(pieces);
    expect([reader.int(), reader.int(), reader.line(), pieces.length]).toEqual([1, 2, "3", 1]);
  });

  test("keeps count of the lines that it has dropped", () => {
    const reader = arriving(["1\n", "\n2\n", "x\n"]);
    expect([reader.int(), reader.int()]).toEqual([1, 2]);
    expect(() => reader.int()).toThrow("line 4:");
  });

  test.each([
    ["line", "12345 ", (reader) => reader.line()],
    ["text", "1234\n", (reader) => reader.text],
    ["atEnd", "  \n", (reader) => reader.atEnd()],
  ])("is copied once by %s", (_, piece, read) => {
    const reader = arriving(Array(1000).fill(piece));
    let [source, copied] = ["", 0];
    const set = (text) => (copied += (source = text).length);
    Object.defineProperty(reader, "source", { get: () => source, set });
    read(reader);
    expect(copied).toBe(1000 * piece.length);
  });

  test("is refused when a line never ends", () => {
    const receive = jest.fn().mockReturnValue("1 ".repeat(1e6));
    expect(() => new TextReader("", receive).line()).toThrow(/over 250000000 characters/);
    // The first 125 pieces reach the limit, and only the next one passes it.
    expect(receive).toHaveBeenCalledTimes(126);
  });
});
