// What the code around an arithmetic operation shows of its purpose. These rules are what keeps
// right code free of findings.

import type { AnyNode } from "acorn";
import type { Site } from "../site";
import { flows, type Use } from "./flow";
import { calleeOf, constantOf, enclosing, isFunction, nameOf, operatorOf, parentOf } from "./tree";

export const ARITHMETIC = ["+", "-", "*", "/", "%", "**"];

export const isPrinted: Use = (node, parent) =>
  parent.type === "TemplateLiteral" || /^(console\.log|print\d*|String)$/.test(calleeOf(node));

const isLeftOf = (operator: string): Use => {
  return (node, parent) =>
    operatorOf(parent) === operator && "left" in parent && parent.left === node;
};

const isTestedForNaN: Use = (node) => /(^|\.)is(NaN|Finite|(Safe)?Integer)$/.test(calleeOf(node));

export function expectsNaN(node: AnyNode): boolean {
  const to: Use = (...use) => isLeftOf("||")(...use) || isTestedForNaN(...use);
  return flows(node, { through: ARITHMETIC, to, later: isTestedForNaN });
}

const takesRoughValue: Use = (node, parent) =>
  /^Math\.(sqrt|cbrt|hypot|exp|log\w*|a?(sin|cos|tan)2?)$/.test(calleeOf(node)) ||
  (parent.type === "MemberExpression" && /^to(Fixed|Precision)$/.test(nameOf(parent.property))) ||
  (parent.type === "BinaryExpression" && parent.operator === "**" && constantOf(parent.right) < 1);

/** A constant such as `10 ** 30`, or `const INF = 2 ** 63 - 1`, only has to be large. */
function isLargeConstant(node: AnyNode): boolean {
  if (Number.isNaN(constantOf(node))) return false;
  const isNamed: Use = (_, parent) =>
    parent.type === "VariableDeclarator" && /inf|max|min|best|^oo$/i.test(nameOf(parent.id));
  const [base] = "arguments" in node ? node.arguments : "left" in node ? [node.left] : [];
  const isPower = operatorOf(node) === "**" || node.type === "CallExpression";
  return (
    (isPower && constantOf(base) === 10 && !flows(node, { through: ARITHMETIC, to: isPrinted })) ||
    flows(node, { through: ARITHMETIC, to: isNamed })
  );
}

const isComparatorResult: Use = (node, parent) => {
  const owner = enclosing(node, isFunction);
  const isResult = parent.type === "ReturnStatement" || parent === owner;
  if (!isResult || !isFunction(owner) || owner.params.length !== 2) return false;
  const named = parentOf(owner).type === "VariableDeclarator" ? parentOf(owner) : owner;
  const name = "id" in named && named.id ? nameOf(named.id) : calleeOf(owner);
  return parentOf(owner).type === "NewExpression" || /sort|cmp|comp|order/i.test(name);
};

function isUpdateOfVariable(node: AnyNode): boolean {
  if (node.type === "UpdateExpression") return true;
  return node.type === "AssignmentExpression" && node.left.type === "Identifier";
}

/** For arithmetic, and for a conversion to a number. */
export function numberIntent(node: AnyNode): Partial<Site> {
  const isModular = flows(node, { through: ARITHMETIC, to: isLeftOf("%"), later: isLeftOf("%") });
  const rough = {
    through: ["+", "-", "*", "/", "**"],
    to: takesRoughValue,
    later: takesRoughValue,
  };
  const isShown = flows(node, { through: ARITHMETIC, to: isPrinted });
  const isDifference = operatorOf(node) === "-" || node.type === "CallExpression";
  return {
    expectsNaN: expectsNaN(node),
    isRough: isLargeConstant(node) || (!isModular && flows(node, rough)),
    isOrder: isDifference && flows(node, { through: ["||"], to: isComparatorResult }),
    needsDigits: isModular || isShown || isUpdateOfVariable(node),
    isModular,
  };
}
