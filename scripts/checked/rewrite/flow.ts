// Follows a value from the place where it is computed to the places where it is used.

import type { AnyNode, Identifier } from "acorn";
import {
  enclosing,
  isFunction,
  isGlobal,
  keyOf,
  nameOf,
  operatorOf,
  parentOf,
  type Reference,
  valueOf,
  variableOf,
  walk,
} from "../../bundle/tree";

/** Says something of the way that a node's parent uses it. */
export type Use = (node: AnyNode, parent: AnyNode) => boolean;

export interface Route {
  /** The operators that carry the value on. */
  through: string[];
  to: Use;
  /** Where the value is put in a variable or returned, one such use of it there counts too. */
  later?: Use;
}

/** A search looks at only so many later uses, so that the work grows as the code does. */
const MAX_USES = 100;

/** The reads and writes of the variable that a node names. */
export function referencesOf(node: AnyNode): Reference[] {
  return variableOf(node)?.references.slice(0, MAX_USES) ?? [];
}

export function usesOf(node: AnyNode): Identifier[] {
  return referencesOf(node).map(({ identifier }) => identifier);
}

/** The variable that holds a node's value afterwards. */
export function holderOf(node: AnyNode): Identifier | undefined {
  const parent = parentOf(node);
  const declared = parent.type === "VariableDeclarator" ? parent.id : undefined;
  const target = node.type === "AssignmentExpression" ? node.left : declared;
  return target?.type === "Identifier" && target !== node ? target : undefined;
}

/** The function whose result a node is, if it is one. */
export function returnerOf(node: AnyNode): AnyNode | undefined {
  const parent = parentOf(node);
  if (parent.type === "ReturnStatement") return enclosing(node, isFunction);
  return isFunction(parent) && parent.body === node ? parent : undefined;
}

/** The function that a node is, or that it names. */
export function functionOf(node: AnyNode): Extract<AnyNode, { params: unknown }> | undefined {
  const declared = variableOf(node)?.defs.at(0)?.node;
  // A parameter's declaration is its function too.
  const isNamed =
    declared && "id" in declared && declared.id && nameOf(declared.id) === nameOf(node);
  return [node, valueOf(node) ?? node, isNamed ? declared : node].find(isFunction);
}

const READS_ONLY =
  /^(abs|sign|min|max|floor|sqrt|pow|hypot|atan2|localeCompare|get|has|at|charCodeAt|indexOf|slice|split|join|toString|to(Lower|Upper)Case)$/;

/** Whether a function is sure to change nothing outside itself. */
export function isPure(callee: AnyNode, seen = new Set<AnyNode>()): boolean {
  // What makes a function holds its code too.
  if (callee.type === "CallExpression")
    return [callee.callee, ...callee.arguments].every(
      (each) => each.type === "Literal" || isPure(each, seen),
    );
  const found = functionOf(callee);
  if (!found) return isGlobal(callee) || READS_ONLY.test(keyOf(callee));
  if (seen.has(found)) return true;
  seen.add(found);
  const isLocal = (name: AnyNode): boolean =>
    variableOf(name)?.defs.some(({ node }) => node.start >= found.start && node.end <= found.end) ??
    false;
  return walk(found).every((node) => {
    if (node.type === "AssignmentExpression") return isLocal(node.left);
    if (node.type === "UpdateExpression") return isLocal(node.argument);
    return "callee" in node ? isPure(node.callee, seen) : operatorOf(node) !== "delete";
  });
}

function callsOf(callee: AnyNode): AnyNode[] {
  const name = callee.type === "FunctionDeclaration" ? callee.id : holderOf(callee);
  const isCalled = (use: AnyNode): boolean => {
    const call = parentOf(use);
    return call.type === "CallExpression" && call.callee === use;
  };
  return name ? usesOf(name).filter(isCalled).map(parentOf) : [];
}

/** Whether the parent's value is the node's own. */
function isPassedOn(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "ConditionalExpression") return node !== parent.test;
  if (parent.type === "SequenceExpression") return node === parent.expressions.at(-1);
  return parent.type === "AssignmentExpression" && parent.operator === "=" && node === parent.right;
}

/** In each function, a value is followed into one variable, and not on from that to another. */
export function flows(start: AnyNode, { through, to, later }: Route): boolean {
  const steps = [{ from: start, test: to, isInVariable: false }];
  const returners = new Set<AnyNode>();
  const follow = (uses: AnyNode[], isInVariable: boolean): void => {
    if (later && steps.length <= MAX_USES)
      steps.push(...uses.map((from) => ({ from, test: later, isInVariable })));
  };
  for (const { from, test, isInVariable } of steps) {
    for (let node = from; ; node = parentOf(node)) {
      const [parent, variable, returner] = [parentOf(node), holderOf(node), returnerOf(node)];
      if (test(node, parent)) return true;
      if (variable && !isInVariable) follow(usesOf(variable), true);
      if (returner && !returners.has(returner)) follow(callsOf(returner), false);
      if (returner) returners.add(returner);
      if (!isPassedOn(node, parent) && !through.includes(operatorOf(parent))) break;
    }
  }
  return false;
}
