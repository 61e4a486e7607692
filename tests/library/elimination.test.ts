import { onBothPaths } from "../support/kernels";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(41);
const identity = (n) => upTo(n).map((i) => upTo(n).map((j) => +(i === j)));

/** The determinant by its definition, expanded along the first row. */
function expand([first, ...rest]) {
  if (first === undefined) return 1n;
  const minor = (j) => expand(rest.map((row) => row.toSpliced(j, 1)));
  return first.reduce((sum, x, j) => sum + BigInt(j % 2 ? -x : x) * minor(j), 0n);
}

onBothPaths(
  ({ determinant, matrixInverse, matrixProduct, matrixRank, modular, solveLinear, transpose }) => {
    describe.each([2, 3, 998244353, 2 ** 31 - 1])("modulo %i", (m) => {
      const { reduce, mul } = modular(m);
      const entry = () => pick([0, m - 1, int(0, m - 1), int(-9e15, 9e15)]);
      const draw = (height, width) => upTo(height).map(() => upTo(width).map(entry));
      const apply = (matrix, x) =>
        matrixProduct(
          matrix,
          x.map((value) => [value]),
          m,
        ).flat();
      const shuffled = (items) =>
        items
          .map((item) => [int(0, 1e9), item])
          .sort(([a], [b]) => a - b)
          .map(([, item]) => item);
      /** A product of two matrices that each hold the identity of that size. */
      function ofRank(height, width, rank) {
        const [left, right] = [height, width].map((n) =>
          shuffled([...identity(rank), ...draw(n - rank, rank)]),
        );
        return rank
          ? matrixProduct(left, transpose(right), m)
          : upTo(height).map(() => Array(width).fill(m));
      }

      test("a small determinant is that of the definition, and only 0 leaves no inverse", () => {
        for (const size of upTo(120).map((i) => i % 6)) {
          const matrix = draw(size, size);
          const [expected, inverse] = [reduce(expand(matrix)), matrixInverse(matrix, m)];
          same(determinant(matrix, m), expected);
          same(inverse && matrixProduct(matrix, inverse, m), expected ? identity(size) : undefined);
        }
      });

      test("a large triangle times another has the product of their diagonals, and an inverse", () => {
        for (const size of [16, 17, 42]) {
          const diagonal = upTo(size).map(() => int(1, m - 1));
          const triangle = (at) =>
            draw(size, size).map((row, i) => row.map((x, j) => (j < i ? x : j > i ? 0 : at(i))));
          const matrix = matrixProduct(
            triangle(() => 1),
            transpose(triangle((i) => diagonal[i])),
            m,
          );
          [matrix[0], matrix[9]] = [matrix[9], matrix[0]];
          same(
            determinant(matrix, m),
            diagonal.reduce((a, b) => mul(a, b), -1),
          );
          same(matrixProduct(matrix, matrixInverse(matrix, m), m), identity(size));
        }
      });

      test("a system's solutions are all found, for any shape and rank", () => {
        for (const most of [...Array(60).fill(5), ...Array(15).fill(40)]) {
          const [height, width] = [int(1, most), int(1, most)];
          const rank = int(0, Math.min(height, width));
          const matrix = ofRank(height, width, rank);
          const values = apply(matrix, draw(1, width)[0]);
          const { solution, freeCount, basis } = solveLinear(matrix, values, m);
          same(
            [matrixRank(matrix, m), freeCount, apply(matrix, solution)],
            [rank, width - rank, values],
          );
          const vectors = basis();
          same([vectors.length, matrixRank(vectors, m)], [freeCount, freeCount]);
          for (const vector of vectors) same(apply(matrix, vector), Array(height).fill(0));
          same(solveLinear([...matrix, matrix[0]], [...values, values[0] + 1], m), undefined);
        }
      });
    });

    test("a free unknown is 0 in the solution", () => {
      const { solution, basis } = solveLinear([[0, 2, 4]], [6], 7);
      same(
        [solution, basis()],
        [
          [0, 3, 0],
          [
            [1, 0, 0],
            [0, 5, 1],
          ],
        ],
      );
    });

    test.each([
      [() => determinant([[1, 2]], 7), "the matrix is not square"],
      [() => matrixInverse([[1, 2]], 7), "the matrix is not square"],
      [() => determinant([[1]], 1e9), "must be a prime, not 1000000000"],
      [() => matrixRank(new Set([[1]]), 7), "expected an array"],
      [() => determinant([1, 2, 3, 4], 7), "an array for each row"],
      [() => matrixRank([[1]], undefined), "a modulus must be an integer"],
      [() => matrixRank([[1], []], 7), "the rows differ in length"],
      [() => solveLinear([[1]], [1, 2], 7), "the matrix has 1 rows, and there are 2 values"],
      [() => solveLinear([[1]], [0.5], 7), "an operand must be an integer"],
    ])("%s is an error", (call, message) => expect(call).toThrow(message));
  },
);
