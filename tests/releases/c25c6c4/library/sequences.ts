import { binarySearch, type Cell, descending, lcpArray, lowerBound, makeGrid } from "judgepack/lib";
import { neighbours4, neighbours8, nextPermutation, print, rotate } from "judgepack/lib";
import { type Sequence, suffixArray, transpose, upperBound, zFunction } from "judgepack/lib";

const sequences: Sequence[] = ["banana", [1e12, -1, 1e12, -1], Int32Array.of(2, 2, 1)];
for (const sequence of sequences) {
  const order: Int32Array = suffixArray(sequence);
  const lists: Int32Array[] = [lcpArray(sequence), lcpArray(sequence, order), zFunction(sequence)];
  print(order, lists.join(";"));
}

print(lowerBound([1, 3, 3, 7], 3), upperBound([1, 3, 3, 7], 3), lowerBound(["a"], "b"));
print(lowerBound([7, 3, 3], 3, descending), upperBound([7, 3, 3], 3, descending));
const root: number = binarySearch(0, 100, (x) => x * x >= 50);
const largeRoot: bigint = binarySearch(0n, 2n ** 64n, (x) => x * x >= 10n ** 36n);
print(
  root,
  largeRoot,
  binarySearch(0, 5, () => false),
);

const items = Int32Array.of(1, 3, 2);
const letters = ["a", "b"];
const moved: boolean[] = [nextPermutation(items), nextPermutation(letters, descending)];
print(moved.map(String), items, letters);

const grid: number[][] = makeGrid(2, 3, (row, column) => 3 * row + column);
const turned: string[][] = rotate(["ab", "cd"]);
print(makeGrid(2, 2, ".").join(";"), grid.join(";"), transpose(grid).join(";"), turned.join(";"));
const around: Cell[][] = [neighbours4(0, 1, 2, 3), neighbours8(0, 1, 2, 3)];
for (const cells of around) print(cells.map(([row, column]) => `${row}:${column}`));
