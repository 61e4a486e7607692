import * as fc from "fast-check";
import { array, grid, InputSource } from "../../scripts/roles/functions/input-source";

/** The distinct end points of shrinking, over many seeds. */
function minima(shape, fails) {
  const source = new InputSource((tools) => ({
    shape: shape(tools).map((value) => JSON.stringify(value)),
  }));
  const found = new Set();
  for (let seed = 0; seed < 100; seed++) {
    let smallest = source.draw("shape", seed);
    if (!fails(JSON.parse(smallest))) continue;
    for (
      let input = source.shrink(true);
      input !== null;
      input = source.shrink(input === smallest)
    ) {
      if (fails(JSON.parse(input))) smallest = input;
    }
    found.add(smallest.trim());
  }
  return [...found];
}

test.each([
  [0, "[91]"],
  [1, "[91]"],
])("an array of at least %i items shrinks to its one culprit", (minLength, smallest) => {
  const shape = ({ fc }) => fc.array(fc.nat(99), { minLength });
  expect(minima(shape, (items) => items.some((item) => item > 90))).toEqual([smallest]);
});

test("an array never shrinks below its least length", () => {
  expect(
    minima(
      ({ fc }) => fc.array(fc.nat(99), { minLength: 3 }),
      () => true,
    ),
  ).toEqual(["[0,0,0]"]);
});

test("a grid loses rows and columns, and its other cells are blanked", () => {
  const draw = (random) =>
    Array.from({ length: 9 }, () => Array.from({ length: 7 }, () => random.nextInt(1, 3)));
  const hasDiagonal = (rows) =>
    rows.some((row, x) => row.some((cell, y) => cell === 3 && rows[x + 1]?.[y + 1] === 3));
  expect(minima(({ grid }) => grid(draw, 0), hasDiagonal)).toEqual(["[[3,0],[0,3]]"]);
});

test("a seed fixes the input, and neighbouring seeds give unrelated ones", () => {
  const source = new InputSource(({ fc }) => ({ shape: fc.nat(9).map(String) }));
  const drawAll = () => Array.from({ length: 100 }, (_, seed) => source.draw("shape", seed));
  expect(drawAll()).toEqual(drawAll());
  expect(new Set(drawAll()).size).toBe(10);
});

test("a seed gives the same input in every release, so that a printed command replays it", () => {
  const source = new InputSource(({ fc }) => ({ shape: fc.nat(1e6).map(String) }));
  expect([2, 4].map((seed) => source.draw("shape", seed))).toEqual(["998799\n", "517129\n"]);
});

test("only odd seeds lean towards the ends of a range", () => {
  const source = new InputSource(({ fc }) => ({ shape: fc.nat(1e9).map(String) }));
  const isNearEnd = (seed) => Math.abs(source.draw("shape", seed) - 5e8) > 5e8 - 100;
  const seeds = Array.from({ length: 100 }, (_, seed) => seed).filter(isNearEnd);
  expect(new Set(seeds.map((seed) => seed % 2))).toEqual(new Set([1]));
});

test("odd seeds lean as much in every release, so that they replay too", () => {
  const shape = fc.constant("1");
  const generate = jest.spyOn(shape, "generate");
  new InputSource(() => ({ shape })).draw("shape", 1);
  expect(generate).toHaveBeenCalledWith(expect.anything(), 3);
});

test.each([() => undefined, () => ({}), ({ fc }) => ({ good: fc.string(), bad: "1" })])(
  "the generator %s is refused",
  (generator) => {
    expect(() => new InputSource(generator)).toThrow("an object of named fast-check arbitraries");
  },
);

test("shapes are listed in order, and must make strings", () => {
  const source = new InputSource(({ fc }) => ({ text: fc.string(), number: fc.nat() }));
  expect(source.names()).toEqual(["text", "number"]);
  expect(() => source.draw("number", 1)).toThrow("must make strings");
});

describe("the smaller forms of a grid", () => {
  const shape = grid(() => [], 0);
  const smaller = (rows, context) => [...shape.shrink(rows, context)];
  const shown = (values) => values.map(({ value }) => value.map((row) => row.join("")).join("/"));

  test("are each offered once, with cropping first", () => {
    expect(shown(smaller([[1, 2]]))).toEqual(["2", "1", "02", "10"]);
    expect(shown(smaller([[1], [2]]))).toEqual(["2", "1", "0/2", "1/0"]);
    expect(smaller([])).toEqual([]);
  });

  test("start from the first cell, in a grid that was just drawn or cropped", () => {
    const drawn = grid(() => [[1, 2, 3]], 0).generate();
    const forms = smaller(drawn.value, drawn.context);
    expect(shown(forms)).toEqual(["23", "13", "12", "023", "103", "120"]);
    expect(shown(smaller(forms[0].value, forms[0].context))).toEqual(["3", "2", "03", "20"]);
  });

  test("go on from the cell that was blanked last", () => {
    const { value, context } = smaller([[1, 2, 3]]).at(-2);
    expect(shown(smaller(value, context))).toEqual(["100", "003", "03", "13", "10"]);
  });
});

test("a value made elsewhere can be shrunk only if it has the right form", () => {
  const fits = (shape, values) => values.map((value) => shape.canShrinkWithoutContext(value));
  expect(fits(grid(Array, 0), [[[1]], [[1], 2], 3])).toEqual([true, false, false]);
  expect(fits(array(fc.nat(9)), [[1], [10]])).toEqual([true, false]);
});
