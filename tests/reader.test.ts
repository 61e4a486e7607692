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
