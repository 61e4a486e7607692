import { TextReader } from "../scripts/roles/functions/reader";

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
  ["NaN", (reader) => reader.number(), 'line 1: expected a number, found "NaN"'],
  [" \n", (reader) => reader.word(), "line 1: expected a word, found the end"],
  ["", (reader) => reader.line(), "line 1: expected a line, found the end"],
  ["x", (reader) => reader.end(), 'line 1: expected nothing more, found "x"'],
])("reading %j fails", (text, read, message) => {
  expect(() => read(new TextReader(text))).toThrow(message);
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
    const piece = "1 ".repeat(1e6);
    expect(() => new TextReader("", () => piece).line()).toThrow(/over 250000000 characters/);
  });
});
