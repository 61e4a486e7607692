// The vector path beside the plain one, and how a bundle comes to take each.

import { spawnSync } from "node:child_process";
import { PlainTransform } from "../../scripts/library/polynomials/plain-transform";
import { VectorTransform } from "../../scripts/library/polynomials/vector-transform";
import { PRIMES } from "../../scripts/library/polynomials/transform";
import { openRows } from "../../scripts/library/matrices/rows";
import { parseConfig } from "../../scripts/problem/config";
import { buildBundle } from "../../scripts/bundle/bundle";
import { freshLibrary, withKernels } from "../support/kernels";
import { same, seeded, upTo } from "../support/random";
import { testWith } from "../support/tools";
import { sumProblem } from "../support/workspace";

const { int, pick } = seeded(42);
const TOP = 2 ** 31 - 1;
const MODULI = [1, 2, 3, 2 ** 16, 998244353, 2 ** 30, 2 ** 30 + 1, TOP - 1, TOP];

/** Arrays of values up to `top`: all at one edge, at both edges by turns or by chance, and at random. */
const edges = (length, top) =>
  [
    () => top,
    (_, i) => (i & 1) * top,
    () => pick([0, 1, top >> 1, top - 1, top]),
    () => int(0, top),
  ].map((value) => Int32Array.from({ length }, (_, i) => Math.min(Math.max(0, value(_, i)), top)));
const bytesOf = (values) => Buffer.from(values.buffer, values.byteOffset, values.byteLength);

afterEach(() => jest.restoreAllMocks());

describe("both paths give the same values", () => {
  test.each(PRIMES.map((prime, i) => [prime, [3, 3, 26][i]]))(
    "in the transform modulo %i",
    (prime, generator) => {
      const [plain, vector] = [PlainTransform, VectorTransform].map(
        (Path) => new Path(prime, generator),
      );
      const spies = ["forward", "fromProduct"].map((name) =>
        jest.spyOn(PlainTransform.prototype, name),
      );
      // The sizes rise and fall, since each path keeps its tables.
      for (const size of [32, 64, 1 << 12, 128, 1 << 11, 1 << 15, 256]) {
        const agree = (call) =>
          expect(bytesOf(call(vector)).equals(bytesOf(call(plain)))).toBe(true);
        for (const values of [...edges(size, TOP), ...edges(size / 2 + 1, prime - 1)])
          agree((path) => path.forward(values, size));
        const spectra = edges(size, prime - 1);
        for (const x of spectra) for (const y of spectra) agree((path) => path.fromProduct(x, y));
        for (const x of spectra.slice(2)) agree((path) => path.multiply(x, spectra[3], size));
      }
      for (const { mock } of spies) expect(new Set(mock.contexts)).toEqual(new Set([plain]));
    },
  );

  test.each(MODULI)("in rows modulo %i", (m) => {
    for (const values of edges(2000, m - 1)) {
      const calls = [0, 1, 3, 4, 5, 8, 255, 256, 257, 999].map((count) => [
        count,
        pick([0, m - 1, int(0, m - 1)]),
      ]);
      const run = () => {
        const rows = openRows(2000, m);
        rows.cells.set(values);
        const dots = calls.map(([count]) => rows.dot(1, 1001, count));
        for (const [count, factor] of calls) rows.addMultiple(1, 1001, count, factor);
        return [dots, [...rows.cells]];
      };
      same(withKernels("on", run), withKernels("off", run));
    }
  });

  test.each(MODULI)("in a product of matrices modulo %i", (m) => {
    const { matrixProduct } = freshLibrary();
    for (const [height, inner, width] of [
      [7, 600, 9],
      [8, 256, 8],
      [1, 257, 1],
      [37, 1, 1],
      [7, 0, 0],
    ])
      for (const kind of upTo(4)) {
        const draw = (n, k) => upTo(n).map(() => edges(k, m - 1)[kind]);
        const [a, b] = [draw(height, inner), draw(inner, width)];
        const run = () => matrixProduct(a, b, m);
        same(withKernels("on", run), withKernels("off", run));
      }
  });
});

test("both paths sort suffixes alike", () => {
  const { suffixArray } = freshLibrary();
  const { Instance } = WebAssembly;
  const made = jest
    .spyOn(WebAssembly, "Instance")
    .mockImplementation((module) => new Instance(module));
  const fibonacci = upTo(18).reduce(([a, b]) => [b, b + a], ["b", "a"])[1];
  // In the ruler sequence every other suffix is a valley, at each level, which takes the most memory.
  const ruler = upTo(2 ** 17).map((i) => Math.clz32((i + 1) & ~i));
  const texts = [
    "",
    "a",
    "aa",
    "ba",
    "\uffff\0\uffff\0",
    "a".repeat(999),
    "ab".repeat(999),
    fibonacci,
    ruler,
  ];
  for (const length of [2, 3, 5, 8, 13, 100, 70000])
    for (const top of [1, 2, length + 255]) texts.push(...edges(length, top));
  for (const text of texts) {
    const run = () => bytesOf(suffixArray(text));
    expect(withKernels("on", run).equals(withKernels("off", run))).toBe(true);
  }
  expect(made).toHaveBeenCalledTimes(1);
});

test("the three primes share one kernel's memory", () => {
  const { Instance } = WebAssembly;
  const made = jest
    .spyOn(WebAssembly, "Instance")
    .mockImplementation((module) => new Instance(module));
  const ones = Array(100).fill(1);
  same(freshLibrary().convolutionMod(ones, ones, 1e9 + 7)[99], 100);
  expect(made).toHaveBeenCalledTimes(1);
});

describe("where the engine refuses", () => {
  const terms = (n) => upTo(n).map((i) => i ** 3 % 1009);
  const square = (n) => upTo(n).map((i) => terms(n + i).slice(i));
  const work = (lib, n) => [
    lib.seriesInverse([1, ...terms(n * n)], n * n, 998244353),
    lib.findRecurrence(terms((n * n) / 4), 1e9 + 7),
    lib.matrixPower(square(n), 3, 1e9 + 7),
    lib.suffixArray(terms(n * n)),
  ];
  const expected = (n) => withKernels("off", () => work(freshLibrary(), n));
  const refuse = () => {
    throw new RangeError("refused");
  };

  test.each(["Module", "Instance"])("to make a %s, each kernel is tried once", (name) => {
    const spy = jest.spyOn(WebAssembly, name).mockImplementation(refuse);
    const lib = freshLibrary();
    for (const n of [40, 20]) same(work(lib, n), expected(n));
    expect(spy).toHaveBeenCalledTimes(4);
  });

  test("more memory, the plain path takes over in the middle of a job", () => {
    const lib = freshLibrary();
    work(lib, 20);
    const spy = jest.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(refuse);
    same(work(lib, 130), expected(130));
    expect(spy).toHaveBeenCalledTimes(4);
  });
});

describe("a bundle", () => {
  const source = `import { convolution, determinant, matrixProduct, print } from "judgepack/lib";
    const ones = Array(40).fill(1), rows = ones.map((_, i) => ones.map((_, j) => (i === j ? 2 : 0)));
    print(convolution(ones, ones)[39], determinant(matrixProduct(rows, rows, 101), 101));`;
  const ANSWER = `40 ${4n ** 40n % 101n}\n`;
  const build = async (config) =>
    (await buildBundle(sumProblem({ "solution.ts": source, "problem.json": config }))).code;
  const COUNT = `let made = 0; const { Instance } = WebAssembly;
    WebAssembly.Instance = function (module) { const instance = new Instance(module); made++; return instance; };
    process.on("exit", () => require("fs").writeSync(2, String(made)));\n`;
  const run = (code, before = []) => {
    const options = { input: COUNT + code, encoding: "utf8" };
    const [program, ...args] = [...before, process.execPath, "-"];
    const { stdout, stderr } = spawnSync(program, args, options);
    return [stdout, stderr];
  };

  test.each([{ node: 16 }, { node: 20, wasm: true }, { engine: "deno" }, { engine: "bun" }])(
    "for %j runs its kernels",
    async (config) => same(run(await build(config)), [ANSWER, "3"]),
  );

  test.each([{}, { node: 15 }, { node: 22, wasm: false }, { engine: "deno", wasm: false }])(
    "for %j has no trace of one",
    async (config) => {
      const code = await build(config);
      expect(code).not.toMatch(/WebAssembly|base64|AGFzbQ|JUDGEPACK_WASM/);
      same(run(code), [ANSWER, "0"]);
    },
  );

  // Node reserves about 10 GB of addresses for each kernel's memory.
  testWith("linux")("takes the plain path under a cap on address space", async () => {
    same(run(await build({ node: 20 }), ["sh", "-c", 'ulimit -v 4000000; exec "$@"', "sh"]), [
      ANSWER,
      "0",
    ]);
  });

  test("cannot be asked for kernels that its Node lacks", () => {
    expect(() => parseConfig({ node: 15, wasm: true })).toThrow(
      '"wasm": true needs "node": 16 or later',
    );
  });
});
