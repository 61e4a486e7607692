// The library's other tests are only as strict as `same`.

import { same } from "../support/random";

const NUMBERS = [NaN, 0, -0, Infinity, -Infinity, 1];
const VALUES = [...NUMBERS, undefined, null, 1n, "1", "1n", true];

function isSame(actual, expected) {
  try {
    same(actual, expected);
    return true;
  } catch {
    return false;
  }
}

test.each([
  ["alone", VALUES, (value) => value],
  ["in an array", VALUES, (value) => [1, [value]]],
  ["in an object", VALUES, (value) => [{ a: { value } }]],
  ["in a Map", VALUES, (value) => new Map([[1, value]])],
  ["in a typed array", NUMBERS, (value) => [{ a: Float64Array.of(1, value) }]],
])("a value %s is the same only as itself", (_, values, wrap) => {
  for (const value of values)
    expect(values.filter((other) => isSame(wrap(value), wrap(other)))).toEqual([value]);
});

test("a typed array is the same as an ordinary one with its items", () => {
  for (const value of NUMBERS)
    expect(
      VALUES.filter((other) => isSame({ a: [Float64Array.of(value)] }, { a: [[other]] })),
    ).toEqual([value]);
});

test("what is missing differs from undefined", () => {
  expect(isSame({}, { a: undefined })).toBe(false);
  expect(isSame([], [undefined])).toBe(false);
  expect(isSame(new Array(1), [undefined])).toBe(false);
});
