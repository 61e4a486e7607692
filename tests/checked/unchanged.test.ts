// A checked build must compute what the plain one does, with each operand evaluated as often and in
// the same order.

import fc from "fast-check";
import { buildChecked } from "../../scripts/checked/build";
import { collectFindings } from "../../scripts/checked/run";
import { buildBundle } from "../../scripts/bundle/bundle";
import { execute } from "../../scripts/program/program";
import { solutionProgram } from "../../scripts/program/solution";
import { sumProblem } from "../support/workspace";

/** `step`, `loud` and `spy` write down each time that they are used. */
const WORLD = `
  const show = (v: any): string =>
    Object.is(v, -0) ? "-0" : typeof v === "function" ? "function " + v.name
    : v === loud || v === spy ? "watched" : v instanceof Set ? "set " + v.size
    : Array.isArray(v) || ArrayBuffer.isView(v) ? "[" + Array.from(v as any, (item) => item === v ? "self" : typeof item === "object" ? "object" : show(item)) + "]"
    : typeof v === "object" ? "object" : typeof v + " " + String(v);
  let log: string[], x: any, y: any, list: any, ints: any, bigs: any, seen: any, count: number;
  const step = (v: any) => (log.push(show(v)), v);
  const next = () => count++ % 3;
  const loud = { valueOf: () => (log.push("valueOf"), 5), toString: () => (log.push("text"), "1") };
  const spy: any = new Proxy({}, {
    get: (_, key) => (log.push("get " + String(key)), typeof key === "symbol" ? undefined : 2),
    set: (_, key, v) => (log.push("set " + String(key) + " " + show(v)), true),
  });
  const twice = (n: number, f: (n: number) => any): any => n > 0 ? twice(n - 1, f) + f(n) : 0;
  function attempt(f: () => any) {
    [log, x, y, count] = [[], 3, 2 ** 40 + 1, 0];
    [list, ints, bigs, seen] = [[10, 9, 1], Int32Array.of(1, 2, 3), new BigInt64Array(2), new Set()];
    let result;
    try { result = show(f()); } catch (error: any) { result = error.name; }
    console.log(result, "|", [x, y, list, ints, bigs, seen, count].map(show).join(), "|", log.join());
  }`;

const ATOMS = `0 1 2 (-1) (-0) 31 40 0.5 999999937 2147483648 1e18 9007199254740991 NaN Infinity
  undefined null true "7" "a" "9007199254740993" BigInt(3) x x x y y list ints loud next() next()`;
const CHECKED = "+ - * / % ** & | ^ << >> >>>";
const pick = (words) => fc.constantFrom(...words.trim().split(/\s+/));
const join = (write, ...parts) => fc.tuple(...parts).map((values) => write(...values));

const { expression } = fc.letrec((tie) => {
  const any = tie("expression");
  // A key that is an object is turned into text once or twice, as each engine sees fit.
  const index = fc.oneof(
    pick("0 1 2 3 -1 0.5 next()"),
    any.map((value) => `((${value}) | 0) % 5`),
  );
  const element = join((a, i) => `${a}[${i}]`, pick("list ints bigs spy step(ints)"), index);
  const target = fc.oneof(pick("x y spy.v step(spy).v"), element);
  const call = pick(
    "Number parseInt parseFloat Math.abs Math.sqrt Math.min Math.max Math.pow step",
  );
  const method = pick("list.fill ints.fill list.includes list.indexOf seen.has seen.add");
  const wrapper = fc.constantFrom(
    (e) => `twice(2, (n) => (${e}) * n)`,
    (e) => `((v = ${e}) => v)()`,
    (e) => `new (class { v = ${e}; })().v`,
    (e) => `[...(function* () { yield (${e}) + (yield 1)! * 2; })()]`,
    (e) => `[${e}, 10, 9].sort()`,
    (e) => `[${e}, "2"].map(Number)`,
    (e) => `Int32Array.from([1, 2], (n) => (${e}) + n)`,
    (e) => `new Int32Array([${e}])`,
    (e) => `Math.max(...[${e}], 1)`,
    (e) => `Math.min.apply(null, [${e}, 1])`,
    (e) => `({ n: 1, write(v: any) { return step([this.n, v]); } }).write(${e})`,
    (e) => `(() => { x *= ${e}; if (x > y) return 1; return 2; })()`,
    (e) => `list[9]?.[${e}]`,
    (e) => `(spy[0] = () => ${e})()`,
    (e) => `\`a\n\${${e}}\``,
  );
  return {
    expression: fc.oneof(
      { maxDepth: 4, depthSize: "medium" },
      pick(ATOMS),
      element,
      { weight: 3, arbitrary: join((a, op, b) => `(${a}) ${op} (${b})`, any, pick(CHECKED), any) },
      join((a, op, b) => `(${a}) ${op} (${b})`, any, pick("< >= === == && || ??"), any),
      join((op, a) => `${op}(${a})`, pick("- + ~ ~~ ! typeof"), any),
      join((t, op, a) => `(${t} ${op}= ${a})`, target, pick(`${CHECKED} || && ??`), any),
      join((t, a) => `(${t} = ${a})`, target, any),
      join((t, op, isAfter) => (isAfter ? t + op : op + t), target, pick("++ --"), fc.boolean()),
      join((s, t, a, b) => `step([${s}, ${t}] = [${a}, ${b}])`, target, target, any, any),
      join((f, a, b) => `${f}(${a}, ${b})`, call, any, any),
      join((f, a) => `${f}(${a})`, fc.oneof(call, method), any),
      join((a, b, c) => `((${a}) ? (${b}, ${c}) : ${c})`, any, any, any),
      join((wrap, a) => wrap(a), wrapper, any),
    ),
  };
});

const limits = { cpuMs: 60_000, memoryMb: 1024 };

test.each([12, 20])("generated expressions give the same results for Node %i", async (node) => {
  const expressions = fc.sample(expression, { seed: node, numRuns: 1500 });
  const source = WORLD + expressions.map((each) => `\nattempt(() => (${each}));`).join("");
  const problem = sumProblem({
    "solution.ts": source,
    "problem.json": { node, sourceLimitKb: 9999 },
  });
  const plain = await execute(solutionProgram(await buildBundle(problem), problem.config), {
    limits,
  });
  const build = await buildChecked(problem);
  const [checked, findings] = await collectFindings(
    build,
    solutionProgram(build, build.config),
    (program) => execute(program, { limits }),
  );
  const [expected, actual] = [plain, checked].map(({ stdout }) => stdout.toString().split("\n"));
  expect([plain.stderr, checked.stderr]).toEqual(["", ""]);
  expect(expected.length).toBeGreaterThan(expressions.length);
  expect(findings.length).toBeGreaterThan(expressions.length / 10);
  expect(actual).toEqual(expected);
});
