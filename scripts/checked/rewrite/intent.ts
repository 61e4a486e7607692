// What the code around an arithmetic operation shows of its purpose. These rules are what keeps
// right code free of findings.

import type { AnyNode, BinaryExpression, Identifier } from "acorn";
import { EXACT_LIMIT, NEAR_LIMIT, type Site } from "../site";
import { flows, returnerOf, type Use, usesOf, holderOf } from "./flow";
import {
  calleeOf,
  childrenOf,
  constantOf,
  enclosing,
  nameOf,
  operatorOf,
  parentOf,
  perFunction,
  walk,
} from "../../bundle/tree";

// A result that is put in a variable only to be held against a limit, as in
// `p *= x; if (p > limit) break;`. Rounding does no harm there, as long as the limit itself is exact.

/** The statement that follows the one whose last step is this node. */
function nextStatement(node: AnyNode): AnyNode | undefined {
  const holder = parentOf(node).type === "VariableDeclarator" ? parentOf(node) : node;
  const isStored = parentOf(holder).type === "AssignmentExpression";
  const statement = parentOf(isStored ? parentOf(holder) : holder);
  if (!/^(VariableDeclaration|ExpressionStatement)$/.test(statement.type)) return undefined;
  if (statement.end - node.end > ");".length) return undefined;
  const block = parentOf(statement);
  const body: AnyNode[] =
    block.type === "BlockStatement" || block.type === "Program" ? block.body : [];
  return body[body.indexOf(statement) + 1];
}

/** Whether the `if` that has this test leaves, or replaces the variable, without reading it. */
function givesUp(test: BinaryExpression, { name }: Identifier): boolean {
  const choice = parentOf(test);
  if (choice.type !== "IfStatement" || !test.operator.startsWith(">")) return false;
  const nodes = walk(choice.consequent);
  const uses = nodes.filter((node) => nameOf(node) === name).map(parentOf);
  const isReplaced = (use: AnyNode): boolean =>
    use.type === "AssignmentExpression" && use.operator === "=" && nameOf(use.left) === name;
  const leaves = nodes.some(({ type }) => /^(Return|Break|Continue)Statement$/.test(type));
  return uses.every(isReplaced) && (leaves || uses.length > 0);
}

function isOnlyCompared(variable: Identifier): boolean {
  const others = usesOf(variable).filter((use) => use !== variable);
  return others.every((use) => COMPARISONS.includes(operatorOf(parentOf(use))));
}

/** The limit, if it is a name or a constant, which the check can read without any effect. */
export function findLimit(node: AnyNode): AnyNode | undefined {
  const variable = holderOf(node) ?? holderOf(parentOf(node));
  const next = variable && nextStatement(node);
  const first = next && /^(If|Return)Statement$/.test(next.type) ? childrenOf(next)[0] : undefined;
  const test = first?.type === "ConditionalExpression" ? first.test : first;
  if (!variable || test?.type !== "BinaryExpression" || nameOf(test.left) !== variable.name)
    return undefined;
  const isPlain = test.right.type === "Identifier" || !Number.isNaN(constantOf(test.right));
  const isOther = nameOf(test.right) !== variable.name && COMPARISONS.includes(test.operator);
  return isPlain && isOther && (givesUp(test, variable) || isOnlyCompared(variable))
    ? test.right
    : undefined;
}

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

const usesImul = perFunction((nodes) => nodes.some((node) => nameOf(node) === "Math.imul"));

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

const isSplit: Use = (node, parent) => {
  if (parent.type !== "BinaryExpression") return false;
  const other = constantOf(parent.left === node ? parent.right : parent.left);
  return parent.operator === "*" ? other === 0.5 : parent.operator === "/" && other <= 3;
};

const isRounded: Use = (node) => /^Math\.(floor|ceil|trunc|round)$|parseInt$/.test(calleeOf(node));

/** A search among fractions takes a set number of steps and rounds nothing, so it may be rough. */
function joinsBounds(node: AnyNode): boolean {
  if (node.type !== "BinaryExpression" || !/^[+-]$/.test(node.operator)) return false;
  const isHalf = (side: AnyNode): boolean =>
    childrenOf(side).some((each) => isSplit(each, side) || (isRounded(each, side) && isHalf(each)));
  if (!reaches(node, isSplit, ["+", "-"]) && !childrenOf(node).every(isHalf)) return false;
  const loop = enclosing(node, ({ type }) => /^(For|While|DoWhile)Statement$/.test(type));
  const test = "test" in loop && loop.test ? walk(loop.test) : [];
  // A relative error, as in `hi - lo > 1e-9 * hi`, is reached at any size.
  const tested = test.some((each) => /^[*/]$/.test(operatorOf(each))) ? [] : test.map(nameOf);
  const isTested = (each: AnyNode): boolean => nameOf(each) !== "" && tested.includes(nameOf(each));
  return reaches(node, isRounded) || walk(node).some(isTested);
}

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
    joinsBounds: joinsBounds(node),
    isReduced: isLeftOf("%")(node, parentOf(node)),
    isConstant,
  };
}
