import { float64s, int32s } from "../../scripts/library/memory";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(35);

test("arrays start as zeros, and never overlap", () => {
  const arrays = upTo(2000).map((i) => {
    const length = int(0, 300);
    const array = pick([int32s, float64s])(length);
    same(array, Array(length).fill(0));
    return array.fill(i + 1);
  });
  arrays.forEach((array, i) => same(array, Array(array.length).fill(i + 1)));
});

test("only arrays of middling size share a buffer", () => {
  const isShared = (array) => array.buffer.byteLength > array.byteLength;
  expect([16, 17, 256, 257].map(int32s).map(isShared)).toEqual([false, true, true, false]);
});
