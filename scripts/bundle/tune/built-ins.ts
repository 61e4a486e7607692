// Whether a program leaves the built-ins as they are. The rewrites and their helpers count on that, so a
// program that may replace one is not tuned. Adding a member of its own, as `Array.prototype.sum`, is fine.

import type { AnyNode } from "acorn";
import { isGlobal, isTarget, keyOf, nameOf, operatorOf, parentOf, variableOf } from "../tree";

/** These reach a prototype or a variable without naming it, or run code at a mere read or write. */
const REFLECTION =
  /^(eval|Function|Proxy|Reflect|constructor|species|__proto__|__define[GS]etter__|[gs]etPrototypeOf|definePropert(y|ies))$/;

/** The globals that the rewrites and helpers call, or whose members they do. */
const RELIED_ON =
  /^(global|globalThis|Array|ArrayBuffer|BigInt|BigInt64Array|Float64Array|Int32Array|Map|Math|Number|Object|parseFloat|parseInt|RegExp|Set|String|Symbol)$/;
/** Of these, nothing is called but the function itself, so they may be passed around. */
const MAY_BE_PASSED =
  /^(BigInt|BigInt64Array|Float64Array|Int32Array|Number|parseFloat|parseInt|String)$/;

/** Each member of a built-in, on any Node, that a rewrite or a helper depends on. */
const MEMBERS = new Set(
  (
    "abs at ceil charCodeAt clz32 concat delete fill flat floor forEach from fromCharCode get has add includes indexOf isArray " +
    "isFrozen isView join keys length map max min next parseFloat parseInt pop push reverse return set shift size slice sort splice split subarray exec test " +
    "toSorted toString unshift valueOf values clear is"
  ).split(" "),
);

function memberOn(node: AnyNode): AnyNode | undefined {
  const parent = parentOf(node);
  return parent.type === "MemberExpression" && parent.object === node ? parent : undefined;
}

/** A member may be read, and may be written if it is none that matters. */
function isHarmless(member: AnyNode): boolean {
  const key = keyOf(member);
  return !isTarget(member) || (/^[a-z_$]/i.test(key) && !MEMBERS.has(key) && !RELIED_ON.test(key));
}

function isHarmlessGlobal(node: AnyNode): boolean {
  const [parent, member] = [parentOf(node), memberOn(node)];
  if (member && /^global/.test(nameOf(node)))
    return keyOf(member) !== "" && !RELIED_ON.test(keyOf(member));
  if (member) return keyOf(member) !== "" && isHarmless(member);
  if (isTarget(node)) return false;
  const isCalled = "callee" in parent && parent.callee === node;
  const isTakenApart =
    parent.type === "VariableDeclarator" &&
    parent.id.type === "ObjectPattern" &&
    !/^global/.test(nameOf(node));
  const isExtended = "superClass" in parent && /^(Map|Set)$/.test(nameOf(node));
  return (
    isCalled ||
    isTakenApart ||
    isExtended ||
    /^(typeof|instanceof)$/.test(operatorOf(parent)) ||
    MAY_BE_PASSED.test(nameOf(node))
  );
}

/** `X.prototype` of a function or a class of the user's may be used in any way. */
function isHarmlessPrototype(node: AnyNode): boolean {
  const [owner] = node.type === "MemberExpression" ? (variableOf(node.object)?.defs ?? []) : [];
  const value = owner?.node.type === "VariableDeclarator" ? owner.node.init : owner?.node;
  const isOwn =
    value &&
    /^(Function|Class)/.test(value.type) &&
    "id" in owner.node &&
    node.type === "MemberExpression" &&
    nameOf(owner.node.id ?? node) === nameOf(node.object);
  const member = memberOn(node);
  return Boolean(isOwn) || (member !== undefined && isHarmless(member));
}

/** An iterator may be called, or be a method of a class that extends nothing, and so is no array. */
function isHarmlessIterator(node: AnyNode): boolean {
  const parent = parentOf(node);
  const owner = parentOf(parentOf(parent));
  if (parent.type === "MethodDefinition") return "superClass" in owner && !owner.superClass;
  const call = parentOf(parent);
  return (
    parent.type === "MemberExpression" && call.type === "CallExpression" && call.callee === parent
  );
}

export function leavesBuiltIns(nodes: AnyNode[]): boolean {
  return nodes.every((node) => {
    if (node.type === "WithStatement") return false;
    if (node.type === "Identifier")
      return (
        !(RELIED_ON.test(node.name) || REFLECTION.test(node.name)) ||
        !isGlobal(node) ||
        (RELIED_ON.test(node.name) && isHarmlessGlobal(node))
      );
    if (node.type !== "MemberExpression" && node.type !== "Property") return true;
    const key = keyOf(node);
    if (key === "prototype") return isHarmlessPrototype(node);
    return key === "iterator" ? isHarmlessIterator(node) : !REFLECTION.test(key);
  });
}
