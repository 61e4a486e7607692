// Follows a value from the place where it is computed to the places where it is used.

import type { AnyNode, Identifier } from "acorn";
import { enclosing, isFunction, isVariable, operatorOf, parentOf, walk } from "./tree";

/** Says something of the way that a node's parent uses it. */
export type Use = (node: AnyNode, parent: AnyNode) => boolean;

export interface Route {
  /** The operators that carry the value on. */
  through: string[];
  to: Use;
  /** Where the value is put in a variable, one such use of that variable counts too. */
  later?: Use;
}

/** Only so many of a variable's uses are followed, so that the work grows as the code does. */
const MAX_USES = 100;

const namesInScopes = new WeakMap<AnyNode, Map<string, Identifier[]>>();

function namesIn(scope: AnyNode): Map<string, Identifier[]> {
  let names = namesInScopes.get(scope);
  if (names) return names;
  namesInScopes.set(scope, (names = new Map<string, Identifier[]>()));
  for (const node of walk(scope)) {
    if (!isVariable(node)) continue;
    const uses = names.get(node.name) ?? [];
    if (uses.length < MAX_USES) names.set(node.name, [...uses, node]);
  }
  return names;
}

/** The places with the same name in this function. esbuild gives an inner variable another name. */
export function usesOf(variable: Identifier): Identifier[] {
  return namesIn(enclosing(variable, isFunction)).get(variable.name) ?? [];
}

/** The variable that holds a node's value afterwards. */
function variableOf(node: AnyNode, parent: AnyNode): Identifier | undefined {
  const declared = parent.type === "VariableDeclarator" ? parent.id : undefined;
  const target = node.type === "AssignmentExpression" ? node.left : declared;
  return target?.type === "Identifier" && target !== node ? target : undefined;
}

/** Whether the parent's value is the node's own. */
export function isPassedOn(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "ConditionalExpression") return node !== parent.test;
  if (parent.type === "SequenceExpression") return node === parent.expressions.at(-1);
  return parent.type === "AssignmentExpression" && parent.operator === "=" && node === parent.right;
}

export function flows(start: AnyNode, { through, to, later }: Route): boolean {
  for (let node = start; ; node = parentOf(node)) {
    const parent = parentOf(node);
    if (to(node, parent)) return true;
    const variable = variableOf(node, parent);
    if (later && variable && usesOf(variable).some((use) => flows(use, { through, to: later })))
      return true;
    if (!isPassedOn(node, parent) && !through.includes(operatorOf(parent))) return false;
  }
}
