import { onBothPaths } from "../support/kernels";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(30);

onBothPaths(({ matrixPower, matrixProduct }) =>
  describe.each([1, 2, 998244353, 2 ** 31 - 1])("modulo %i", (m) => {
    const entry = () => pick([m - 1, m - 1, int(0, m - 1), int(-9e15, 9e15)]);
    const draw = (height, width) => upTo(height).map(() => upTo(width).map(entry));
    const mod = (x) => Number(((x % BigInt(m)) + BigInt(m)) % BigInt(m));
    const naive = (a, b) =>
      a.map((row) =>
        b[0].map((_, j) => mod(row.reduce((sum, x, k) => sum + BigInt(x) * BigInt(b[k][j]), 0n))),
      );

    test("a product agrees with BigInts, however long its sums are", () => {
      for (const inner of [1, 2, 3, 5, 255, 256, 257]) {
        const [a, b] = [draw(int(0, 4), inner), draw(inner, int(0, 5))];
        same(matrixProduct(a, b, m), naive(a, b));
        const [tall, wide] = [draw(int(6, 7), inner), draw(inner, int(7, 8))];
        same(matrixProduct(tall, wide, m), naive(tall, wide));
      }
    });

    test("an entry may be a BigInt", () =>
      same(matrixProduct([[-(10n ** 30n)]], [[1]], m), [[mod(-(10n ** 30n))]]));

    test("a long sum of equal products, whose roundings all go one way, stays exact", () => {
      const product = matrixProduct([Array(1e5).fill(-12345)], Array(1e5).fill([-6789]), m);
      same(product, [[(1e5 * 12345 * 6789) % m]]);
    });

    test("a power agrees with one product after another", () => {
      for (const size of [0, 1, 2, 7]) {
        const matrix = draw(size, size);
        let power = upTo(size).map((i) => upTo(size).map((j) => +(i === j) % m));
        for (let k = 0; k < 20; k++, power = naive(power, matrix))
          same(matrixPower(matrix, pick([k, BigInt(k)]), m), power);
        same(
          matrixPower(matrix, 10n ** 24n, m),
          matrixPower(matrixPower(matrix, 1e12, m), 1e12, m),
        );
      }
    });
  }),
);
