import { clip } from "../../scripts/base/visible";

test.each([
  ["abcd", 2, 1, "…bc…"],
  ["a😀😀", 2, 0, "a😀…"],
  ["a😀😀", 2, 2, "…😀"],
])("%s cut to %i from %i keeps its characters whole", (text, width, start, shown) => {
  expect(clip(text, width, start)).toBe(shown);
});
