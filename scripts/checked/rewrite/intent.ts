// What the code around an arithmetic operation shows of its purpose. These rules are what keeps
// right code free of findings.

import type { AnyNode } from "acorn";
import { EXACT_LIMIT, NEAR_LIMIT, type Site } from "../site";
import { flows, returnerOf, type Use } from "./flow";
import { calleeOf, constantOf, nameOf, operatorOf, parentOf, perOwnCode } from "./tree";

export const ARITHMETIC = ["+", "-", "*", "/", "%", "**"];
export const COMPARISONS = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

export const PRINTER = /^(console\.log|print\d*|\.write|\w+\.write(File)?(Sync)?)$/;

export const isPrinted: Use = (node, parent) =>
  parent.type === "TemplateLiteral" || calleeOf(node) === "String" || PRINTER.test(calleeOf(node));

const isLeftOf =
  (operator: string): Use =>
  (node, parent) =>
    operatorOf(parent) === operator && "left" in parent && parent.left === node;

/** The size of the constant that a node is compared with, or else `NaN`. */
function boundOf(node: AnyNode, parent: AnyNode): number {
  if (parent.type !== "BinaryExpression" || !COMPARISONS.includes(parent.operator)) return NaN;
  return Math.abs(constantOf(parent.left === node ? parent.right : parent.left));
}

/** Whether the value, or a result of it, is used in this way, at once or later. */
function reaches(node: AnyNode, use: Use, through = ARITHMETIC): boolean {
  return flows(node, { through, to: use, later: use });
}

// ---- NaN ----

const isTestedForNaN: Use = (node) => /(^|\.)is(NaN|Finite|(Safe)?Integer)$/.test(calleeOf(node));

export function expectsNaN(node: AnyNode): boolean {
  const to: Use = (...use) => isLeftOf("||")(...use) || isTestedForNaN(...use);
  return flows(node, { through: ARITHMETIC, to, later: isTestedForNaN });
}

// ---- Results that may be rounded ----

const takesRoughValue: Use = (node, parent) =>
  /^Math\.(sqrt|cbrt|hypot|exp|log\w*|a?(sin|cos|tan)2?)$/.test(calleeOf(node)) ||
  (parent.type === "MemberExpression" && /^to(Fixed|Precision)$/.test(nameOf(parent.property))) ||
  (parent.type === "BinaryExpression" && parent.operator === "**" && constantOf(parent.right) < 1);

/** The code asks for itself whether the result is still exact. */
const isTestedForSize: Use = (node, parent) =>
  calleeOf(node) === "Number.isSafeInteger" ||
  (boundOf(node, parent) >= NEAR_LIMIT && boundOf(node, parent) <= EXACT_LIMIT);

const usesImul = perOwnCode((nodes) => nodes.some((node) => nameOf(node) === "Math.imul"));

/** In `imul(a, b) - imul(m, a * b / m)`, the quotient needs only its first digits. */
function isQuotientEstimate(node: AnyNode): boolean {
  return operatorOf(node) === "*" && isLeftOf("/")(node, parentOf(node)) && usesImul(node);
}

const isNamedAsBound: Use = (node) => {
  const holder = parentOf(calleeOf(node) === "BigInt" ? parentOf(node) : node);
  return holder.type === "VariableDeclarator" && /inf|max|min|best|^oo$/i.test(nameOf(holder.id));
};

/** A constant such as `10 ** 30`, or `const INF = 2 ** 63 - 1`, only has to be large. */
export function isLargeConstant(node: AnyNode): boolean {
  if (Number.isNaN(constantOf(node))) return false;
  if (flows(node, { through: ARITHMETIC, to: isPrinted }) || reaches(node, isLeftOf("%")))
    return false;
  const [base] = "arguments" in node ? node.arguments : "left" in node ? [node.left] : [];
  const isPower = operatorOf(node) === "**" || node.type === "CallExpression";
  const isPowerOfTen = isPower && constantOf(base) === 10 && calleeOf(node) !== "BigInt";
  return isPowerOfTen || flows(node, { through: ARITHMETIC, to: isNamedAsBound });
}

// ---- Results of which only the sign or the rough size counts ----

const isComparatorResult: Use = (node) => {
  const owner = returnerOf(node);
  if (!owner || !("params" in owner) || owner.params.length !== 2) return false;
  const named = parentOf(owner).type === "VariableDeclarator" ? parentOf(owner) : owner;
  const name = "id" in named && named.id ? nameOf(named.id) : calleeOf(owner);
  return parentOf(owner).type === "NewExpression" || /sort|cmp|comp|order/i.test(name);
};

const takesSign: Use = (node) => calleeOf(node) === "Math.sign";

function isOrder(node: AnyNode): boolean {
  const isConversion = /^(Number|parse)/.test(
    node.type === "CallExpression" ? nameOf(node.callee) : "",
  );
  if (isConversion && boundOf(node, parentOf(node)) < EXACT_LIMIT) return true;
  if (!isConversion && operatorOf(node) !== "-") return false;
  const to: Use = (...use) => isComparatorResult(...use) || takesSign(...use);
  return flows(node, { through: ["||"], to, later: takesSign });
}

// ---- Results that must be exact ----

const isCompared: Use = (node, parent) =>
  /^[<>]=?$/.test(operatorOf(parent)) || /^Math\.m(in|ax)$/.test(calleeOf(node));

/** Such as `total += x`, but not the cost of a path, which is compared next. */
function isCount(node: AnyNode): boolean {
  if (node.type === "UpdateExpression") return true;
  const isUpdate = node.type === "AssignmentExpression" && node.left.type === "Identifier";
  return isUpdate && !reaches(node, isCompared, []);
}

const isModulus: Use = (node, parent) => operatorOf(parent) === "%" && !isLeftOf("%")(node, parent);
const isMadeBig: Use = (node) => calleeOf(node) === "BigInt";

/** For arithmetic, and for a conversion to a number. */
export function numberIntent(node: AnyNode): Partial<Site> {
  const isConstant = !Number.isNaN(constantOf(node));
  const isModular = reaches(node, isLeftOf("%"));
  const isEstimate = !isModular && reaches(node, takesRoughValue, ["+", "-", "*", "/", "**"]);
  const isGuarded = reaches(node, isTestedForSize, ["+", "*"]);
  const route = { through: ARITHMETIC, to: isMadeBig };
  return {
    expectsNaN: expectsNaN(node),
    isRough: isEstimate || isGuarded || isQuotientEstimate(node) || isLargeConstant(node),
    isOrder: isOrder(node),
    isCount: isCount(node) || flows(node, { ...route, to: isPrinted }),
    needsDigits: isModular || (isConstant && (flows(node, route) || reaches(node, isModulus))),
    isModular,
    isReduced: isLeftOf("%")(node, parentOf(node)),
    isConstant,
  };
}
