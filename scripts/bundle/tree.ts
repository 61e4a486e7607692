// The syntax tree of a script, with the way up as well as down, and the variable that each name means.

import type { AnyNode, Identifier, Program } from "acorn";

/** What eslint-scope says of one read or write of a variable, in acorn's types. */
export interface Reference {
  identifier: Identifier;
  isRead(): boolean;
  isWrite(): boolean;
  writeExpr?: AnyNode | null;
  /** It is given only a part of that, as in a pattern. */
  partial?: boolean;
}

export interface Variable {
  scope: { type: string; block: AnyNode };
  /** A global has none. */
  defs: { node: AnyNode }[];
  references: Reference[];
}

/** A node holds its parent itself. A WeakMap of them all would make each garbage collection slow. */
const PARENT = Symbol();
type Linked = AnyNode & { [PARENT]?: Linked };
/** For each program, the variable of each name. */
const variables = new WeakMap<AnyNode, Map<object, Variable>>();

/** In the order of the text. A shorthand property's key is left out, as its value is the same word. */
export function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === "Property" && node.shorthand) return [node.value];
  const children: AnyNode[] = [];
  // Iterators would take several times as long, and this runs for every node before the engine is warm.
  for (const key in node) {
    const value = (node as never as Record<string, AnyNode | AnyNode[] | null>)[key];
    if (typeof value !== "object" || value === null || key === "range") continue;
    if ("type" in value) children.push(value);
    else if (Array.isArray(value))
      for (let i = 0; i < value.length; i++) if (value[i]) children.push(value[i]);
  }
  for (let i = 1; i < children.length; i++)
    if (children[i].start < children[i - 1].start)
      return children.sort((a, b) => a.start - b.start);
  return children;
}

/** A node and all that it holds, in the order of the text. It notes each one's parent on the way. */
export function walk(root: AnyNode): AnyNode[] {
  const nodes: AnyNode[] = [];
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    nodes.push(node);
    const children = childrenOf(node);
    for (let i = children.length - 1; i >= 0; i--) {
      (children[i] as Linked)[PARENT] = node;
      stack.push(children[i]);
    }
  }
  return nodes;
}

/** Every node of a script, starting with the program. It may be a module or not, so all that either allows is allowed. */
export function parseNodes(code: string, { locations = true } = {}): [Program, ...AnyNode[]] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Some commands parse nothing.
  const { parse } = require("acorn") as typeof import("acorn");
  const program = parse(code, {
    ecmaVersion: "latest",
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    locations,
    ranges: true,
    // Each node then holds the code as its `sourceFile`, for `textOf`.
    directSourceFile: code,
  });
  return walk(program) as [Program, ...AnyNode[]];
}

function findVariables(program: AnyNode): Map<object, Variable> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Fewer still ask about names.
  const { analyze } = require("eslint-scope") as typeof import("eslint-scope");
  const found = new Map<object, Variable>();
  // As in a module, the top level is a scope of its own. `optimistic` sees through `eval` and `with`.
  const options = { ecmaVersion: 2022, sourceType: "module", optimistic: true } as const;
  const manager = analyze(program as Parameters<typeof analyze>[0], options);
  manager.addGlobals(manager.scopes[0].through.map(({ identifier }) => identifier.name));
  for (const variable of manager.scopes.flatMap((scope) => scope.variables))
    for (const name of [
      ...variable.identifiers,
      ...variable.references.map((each) => each.identifier),
    ])
      found.set(name, variable as object as Variable);
  return found;
}

/** The variable that a node names. A property's name or a label names none. */
export function variableOf(node: AnyNode): Variable | undefined {
  if (node.type !== "Identifier") return undefined;
  const program = enclosing(node, () => false);
  if (!variables.has(program)) variables.set(program, findVariables(program));
  return variables.get(program)?.get(node);
}

export function isGlobal(node: AnyNode): node is Identifier {
  return variableOf(node)?.defs.length === 0;
}

/** What the code gives first to the variable that a node names. */
export function valueOf(node: AnyNode): AnyNode | undefined {
  const write = variableOf(node)?.references.find((each) => each.isWrite());
  return write?.partial ? undefined : (write?.writeExpr ?? undefined);
}

export function textOf({ sourceFile, start, end }: AnyNode & { sourceFile?: string }): string {
  return sourceFile?.slice(start, end) ?? "";
}

/** The program is its own parent. */
export function parentOf(node: Linked): AnyNode {
  return node[PARENT] ?? node;
}

/** Innermost first, and ending with the program. */
export function* ancestorsOf(node: Linked): Generator<AnyNode> {
  for (let above = node[PARENT]; above; above = above[PARENT]) yield above;
}

/** The nearest ancestor that passes a test, or else the program. */
export function enclosing(node: Linked, test: (node: AnyNode) => boolean): AnyNode {
  for (let above = node[PARENT]; above; above = above[PARENT])
    if (test(above) || above.type === "Program") return above;
  return node;
}

export function isFunction(node: AnyNode): node is Extract<AnyNode, { params: unknown }> {
  return "params" in node;
}

/** Whether a node is a loop or a function, whose code may run many times. */
export function repeats(node: AnyNode): boolean {
  return isFunction(node) || /^(For|While|DoWhile)/.test(node.type);
}

/** Whether a node lies in a loop or a function. */
export function isRepeated(node: AnyNode): boolean {
  return repeats(enclosing(node, repeats));
}

export function isAtTop(node: AnyNode): boolean {
  return enclosing(node, isFunction).type === "Program";
}

/**
 * Makes a question about the style of the function around a node, which is answered once for each
 * function. The top level of a bundle also holds the library and every other function, and they say
 * nothing of the code between them.
 */
export function perFunction<T>(answer: (nodes: AnyNode[]) => T): (node: AnyNode) => T {
  const answers = new WeakMap<AnyNode, T>();
  return (node) => {
    const scope = enclosing(node, isFunction);
    const isOwn = (each: AnyNode): boolean => isFunction(scope) || isAtTop(each);
    if (!answers.has(scope)) answers.set(scope, answer(walk(scope).filter(isOwn)));
    return answers.get(scope) as T;
  };
}

/** `+` for both `a + b` and `a += b`, and "" for a node that has no operator. */
export function operatorOf(node: AnyNode): string {
  if (node.type === "AssignmentExpression") return node.operator.slice(0, -1);
  return "operator" in node ? node.operator : "";
}

/** Such as `Number` or `Math.max`, and "" for anything but a name or a name's member. */
export function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.object.type !== "Identifier") return "";
  return node.computed ? "" : `${node.object.name}.${nameOf(node.property)}`;
}

/** The name of a member or a property, or "" if it is computed. `a["b"]` is read as `a.b`. */
export function keyOf(node: AnyNode): string {
  if (!("computed" in node)) return "";
  const key = "key" in node ? node.key : node.property;
  if (key.type === "Literal") return String(key.value);
  return node.computed ? "" : nameOf(key);
}

/** The name of the function that a node is passed to, if it is an argument. */
export function calleeOf(node: AnyNode): string {
  const call = parentOf(node);
  if (call.type !== "CallExpression" || call.callee === node) return "";
  return nameOf(call.callee) || `.${keyOf(call.callee)}`;
}

const LIMITS: Record<string, number | undefined> = {
  "Number.MAX_SAFE_INTEGER": Number.MAX_SAFE_INTEGER,
  "Number.MIN_SAFE_INTEGER": Number.MIN_SAFE_INTEGER,
};

const OPERATIONS: Record<string, ((a: number, b: number) => number) | undefined> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "**": (a, b) => a ** b,
};

/** The value of arithmetic on literals, such as `2 ** 53 - 1`. For any other code it is `NaN`. */
export function constantOf(node: AnyNode | undefined): number {
  switch (node?.type) {
    case "Literal":
      return typeof node.value === "number" ? node.value : NaN;
    case "MemberExpression":
      return LIMITS[nameOf(node)] ?? NaN;
    case "UnaryExpression":
      return node.operator === "-" ? -constantOf(node.argument) : NaN;
    case "BinaryExpression":
      return combine(node.operator, node.left, node.right);
    case "CallExpression":
      return nameOf(node.callee) === "Math.pow" ? combine("**", ...node.arguments) : NaN;
    default:
      return NaN;
  }
}

function combine(operator: string, ...operands: AnyNode[]): number {
  // A long sum leans to the left, so the right operand gives the quick answer.
  const b = constantOf(operands[1]);
  const a = Number.isNaN(b) ? NaN : constantOf(operands[0]);
  return Number.isNaN(a) ? NaN : (OPERATIONS[operator]?.(a, b) ?? NaN);
}

/** The call, if a node is one of a method with this name: `object.name(…)`, with no `?.` and no spread. */
export function methodCall(
  node: AnyNode,
  name: string,
): { object: AnyNode; args: AnyNode[] } | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const { callee, arguments: args } = node;
  if (keyOf(callee) !== name || callee.object.type === "Super" || isInChain(node)) return undefined;
  return args.some(({ type }) => type === "SpreadElement")
    ? undefined
    : { object: callee.object, args };
}

/** Whether a `?.` to its left, or in it, may skip a call or a member. */
function isInChain(node: AnyNode): boolean {
  if (node.type !== "CallExpression" && node.type !== "MemberExpression") return false;
  return node.optional || isInChain("callee" in node ? node.callee : node.object);
}

/** Whether a member is called, by itself or as the start of `new a[0].b()`. A call could not stand there. */
export function isCallee(member: AnyNode): boolean {
  const parent = parentOf(member);
  const isCalled = ("callee" in parent && parent.callee === member) || "tag" in parent;
  const top = enclosing(member, ({ type }) => type !== "MemberExpression");
  return isCalled || (top.type === "NewExpression" && top.callee.start === member.start);
}

/** Whether a node is this built-in, and not a variable of the same name. */
export function isBuiltIn(node: AnyNode, name: string): boolean {
  return nameOf(node) === name && isGlobal(node.type === "MemberExpression" ? node.object : node);
}

/** Whether a node is assigned to or deleted. */
export function isTarget(node: AnyNode): boolean {
  const parent = parentOf(node);
  if (parent.type === "Property")
    return parent.value === node && parentOf(parent).type === "ObjectPattern";
  if (/^(AssignmentExpression|AssignmentPattern|For(In|Of)Statement)$/.test(parent.type))
    return "left" in parent && parent.left === node;
  return (
    /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type) ||
    operatorOf(parent) === "delete"
  );
}

/** Whether nothing gets the value of an expression. */
export function isDiscarded(node: AnyNode): boolean {
  const parent = parentOf(node);
  if (parent.type === "SequenceExpression")
    return parent.expressions.at(-1) !== node || isDiscarded(parent);
  if (parent.type === "LogicalExpression") return parent.right === node && isDiscarded(parent);
  if (parent.type === "ConditionalExpression") return parent.test !== node && isDiscarded(parent);
  if (parent.type === "ForStatement") return parent.test !== node;
  return parent.type === "ExpressionStatement" || operatorOf(parent) === "void";
}

/** What a function gives, if it does nothing but return one expression. */
export function resultOf(node: AnyNode): AnyNode | undefined {
  if (!isFunction(node) || node.async || node.generator) return undefined;
  if (node.body.type !== "BlockStatement") return node.body;
  const [first, ...rest] = node.body.body;
  return first?.type === "ReturnStatement" && rest.length === 0
    ? (first.argument ?? undefined)
    : undefined;
}

/** The function that a node is, or that it names for good. */
export function functionOf(node: AnyNode): Extract<AnyNode, { params: unknown }> | undefined {
  const { defs = [], references = [] } = variableOf(node) ?? {};
  const writes = references.filter((each) => each.isWrite()).length;
  const [declared] = defs.map((def) => def.node);
  const isDeclared =
    declared?.type === "FunctionDeclaration" && nameOf(declared.id ?? declared) === nameOf(node);
  const value = isDeclared
    ? writes === 0 && declared
    : declared?.type === "VariableDeclarator" && writes === 1 && valueOf(node);
  const found = defs.length === 1 ? value : node;
  return found && isFunction(found) ? found : undefined;
}
