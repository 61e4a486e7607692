// Counts the work that code does, so that a test can bound a cost without timing anything.

import { parse } from "acorn";
import { base, simple } from "acorn-walk";
import { seeded } from "../../support/random";

/** Methods of arrays that do not walk them. */
const CONSTANT_METHODS = ["at", "pop", "push", "subarray"];

const UNITS = [
  "steps", // calls, turns of loops, and the items that built-ins make, read or move
  "objects", // arrays and objects that are made
  "bytes", // the memory of the typed arrays that are made
  "bigInts", // calls of `BigInt`
];

const NO_BUDGET = { unit: "none", limit: 0, used: 0 };
let budget = NO_BUDGET;

function charge(unit, amount) {
  if (unit === budget.unit && (budget.used += amount) > budget.limit)
    throw new Error(`the work takes more than ${budget.limit} ${unit}`);
}

/** Runs `work`, and stops it with an error as soon as counted code has passed the limit. */
export function atMost(limit, work, unit = "steps") {
  if (!(limit >= 0 && UNITS.includes(unit))) throw new Error(`${limit} ${unit} is not a limit`);
  budget = { unit, limit, used: 0 };
  try {
    return work();
  } finally {
    budget = NO_BUDGET;
  }
}

/** Bounds the steps of each call apart, where `atMost` would bound their total. */
export function eachAtMost(limit, items, work) {
  for (const item of items) atMost(limit, () => work(item));
}

const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** How many items a built-in method handled, given the length that its list had before. */
function itemsHandled(method, length, args, result) {
  if (method === "slice" || method === "concat" || method === "from") return result.length;
  if (method === "set") return args[0].length;
  if (method === "splice") return length - args[0];
  if (method === "sort") return length * Math.log2(length + 1);
  return length;
}

/** What counted code calls. Each passes on the value that it is given, or a stand-in for it. */
const hooks = {
  step: () => charge("steps", 1),
  made(value) {
    charge("objects", 1);
    if (isList(value)) charge("steps", value.length);
    if (ArrayBuffer.isView(value)) charge("bytes", value.byteLength);
    return value;
  },
  literal: (value) => (charge("objects", 1), value),
  bigInt: (value) => (charge("bigInts", 1), value),
  spread: (items) => (charge("steps", items?.length ?? 0), items),
  receiver(target, method) {
    if (!isList(target) && typeof target !== "string" && typeof target !== "function")
      return target;
    const call = (...args) => {
      const { length } = target;
      const result = target[method](...args);
      charge("steps", itemsHandled(method, length, args, result) || 0);
      if (isList(result) && result !== target) {
        charge("objects", 1);
        charge("bytes", result.byteLength ?? 0);
      }
      return result;
    };
    return { [method]: call };
  },
};

const mayWalkList = (method) =>
  !CONSTANT_METHODS.includes(method) &&
  (method === "from" || method in Array.prototype || method in Buffer.prototype);

// Stryker adds functions to the code that it mutates, and their work is not the code's own.
const walker = {
  ...base,
  FunctionDeclaration(node, state, visit) {
    if (!/^stry[A-Z]/.test(node.id.name)) base.FunctionDeclaration(node, state, visit);
  },
};

/** The script, with a call of one of the hooks wherever it does work. */
function insertHooks(code) {
  const [before, after] = [new Map(), new Map()];
  // The walk meets inner nodes first, so later text goes around earlier text.
  const wrap = ({ start, end }, opening, closing) => {
    before.set(start, opening + (before.get(start) ?? ""));
    after.set(end, (after.get(end) ?? "") + closing);
  };
  const countBody = ({ body, expression }) =>
    expression ? wrap(body, "($meter.step(), ", ")") : wrap(body, "{ $meter.step(); ", " }");
  const countLiteral = (node) => wrap(node, "$meter.literal(", ")");
  const visitors = {
    Function: countBody,
    ForStatement: countBody,
    ForInStatement: countBody,
    ForOfStatement: countBody,
    WhileStatement: countBody,
    DoWhileStatement: countBody,
    ArrayExpression: countLiteral,
    ObjectExpression: countLiteral,
    NewExpression: (node) => wrap(node, "$meter.made(", ")"),
    SpreadElement: ({ argument }) => wrap(argument, "$meter.spread(", ")"),
    CallExpression(node) {
      const { name, object, property, computed } = node.callee;
      if (name === "BigInt") wrap(node, "$meter.bigInt(", ")");
      if (object && object.type !== "Super" && !computed && mayWalkList(property.name))
        wrap(object, "$meter.receiver(", `, "${property.name}")`);
    },
  };
  simple(parse(code, { ecmaVersion: "latest" }), visitors, walker);
  const insertedAt = (at) => (after.get(at) ?? "") + (before.get(at) ?? "");
  return code.replace(/[^]|$/g, (letter, at) => insertedAt(at) + letter);
}

/** Runs a CommonJS script, and returns its exports. Their work counts towards `atMost`, and their draws are seeded. */
export function loadCounted(code) {
  const module = { exports: {} };
  const { int } = seeded(1);
  const math = Object.create(Math, { random: { value: () => int(0, 2 ** 32 - 1) / 2 ** 32 } });
  new Function("$meter", "module", "require", "Math", insertHooks(code))(
    hooks,
    module,
    require,
    math,
  );
  return module.exports;
}
