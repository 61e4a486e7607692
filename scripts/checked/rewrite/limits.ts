// A result that is put in a variable only to be held against a limit, as in
// `p *= x; if (p > limit) break;`. Rounding does no harm there, as long as the limit itself is exact.

import type { AnyNode, BinaryExpression, Identifier } from "acorn";
import { usesOf, variableOf } from "./flow";
import { COMPARISONS } from "./intent";
import { childrenOf, constantOf, nameOf, operatorOf, parentOf, walk } from "./tree";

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
  const nodes = [...walk(choice.consequent)];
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
  const variable = variableOf(node) ?? variableOf(parentOf(node));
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
