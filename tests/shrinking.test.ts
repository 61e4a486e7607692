import { InputSource } from "../scripts/roles/functions/input-source";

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
