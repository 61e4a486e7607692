// esbuild rewrites new syntax for an old Node, but it leaves new library calls to fail there.
// This finds them before a run. What it cannot be sure of, it leaves to `probe.cjs`.

import type {
  AnyNode,
  CallExpression,
  MemberExpression,
  NewExpression,
  ObjectPattern,
} from "acorn";
import type * as Walk from "acorn-walk";
import { Bindings, joinPath, keyOf } from "./bindings";
import { lastName, suspectsIn } from "./node-features";
import { type Compiled, findSource } from "./source-map";

const REGEXP_FLAGS = { d: 16, v: 20 };

function findBindings(tree: AnyNode, walk: typeof Walk): Bindings {
  const bindings = new Bindings();
  const addMember = (node: Parameters<typeof keyOf>[0]): unknown =>
    bindings.members.add(keyOf(node));
  walk.ancestor(tree, {
    MethodDefinition: addMember,
    PropertyDefinition: addMember,
    Property: addMember,
    Pattern(node, _, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      if (node.type === "MemberExpression") addMember(node);
      if (node.type !== "Identifier") return;
      const isFunction = parent.type === "FunctionDeclaration" && parent.id === node;
      const value = parent.type === "VariableDeclarator" ? parent.init : isFunction ? parent : null;
      bindings.declare(node.name, value ?? undefined);
    },
    CallExpression({ callee, arguments: [, key] }) {
      // A class field, as esbuild writes it for an old Node.
      const isField = callee.type === "Identifier" && callee.name === "__publicField";
      if (isField && key.type === "Literal") bindings.members.add(String(key.value));
    },
  });
  return bindings;
}

/** Whether the program only asks if `node` exists, or gives it a value. */
function isAskedOrSet(node: AnyNode, parent: AnyNode): boolean {
  switch (parent.type) {
    case "UnaryExpression":
    case "BinaryExpression":
      return /^(typeof|!|[!=]==?)$/.test(parent.operator);
    case "IfStatement":
    case "ConditionalExpression":
      return parent.test === node;
    case "LogicalExpression":
      return parent.left === node;
    case "AssignmentExpression":
      // esbuild writes `a?.()` and `a ?? b` with a variable such as `_a`.
      return (
        parent.left === node ||
        (parent.left.type === "Identifier" && /^_[a-z]\d*$/.test(parent.left.name))
      );
    default:
      return false;
  }
}

/** The uses of missing features in one bundle, and the names that it tests for or supplies. */
class Uses {
  private readonly found: { feature: string; node: AnyNode }[] = [];
  private readonly handled = new Set<string>();

  constructor(
    private readonly missing: Map<string, number>,
    private readonly bindings: Bindings,
  ) {}

  first(): { feature: string; node: AnyNode } | undefined {
    return this.found.find(({ feature }) => !this.handled.has(lastName(feature)));
  }

  private add(feature: string | undefined, node: AnyNode, ancestors: AnyNode[]): void {
    const isTried = ancestors.some(
      (outer, index) =>
        outer.type === "TryStatement" && outer.handler && outer.block === ancestors[index + 1],
    );
    if (feature !== undefined && this.missing.has(feature) && !isTried)
      this.found.push({ feature, node });
  }

  /** A method of something unknown is the built-in one, unless the program has one of that name. */
  private methodOf(node: MemberExpression, isCalled: boolean): string | undefined {
    const [name, kind] = [keyOf(node), this.bindings.kindOf(node.object)];
    const owners = kind === "Buffer" ? [kind, "TypedArray"] : kind ? [kind] : undefined;
    if (owners)
      return owners
        .map((owner) => `${owner}.prototype.${name}`)
        .find((feature) => this.missing.has(feature));
    if (!isCalled || this.bindings.members.has(name)) return undefined;
    const isShared = (feature: string): boolean =>
      feature.startsWith("Iterator") && name in Array.prototype;
    return [...this.missing.keys()].find(
      (feature) => feature.endsWith(`.prototype.${name}`) && !isShared(feature),
    );
  }

  name(node: AnyNode & { name: string }, ancestors: AnyNode[]): void {
    const parent = ancestors.at(-2) as AnyNode;
    if (this.bindings.values.has(node.name)) return;
    if (parent.type === "UnaryExpression" && parent.operator === "typeof")
      this.handled.add(node.name);
    this.add(node.name, node, ancestors);
  }

  member(node: MemberExpression, ancestors: AnyNode[]): void {
    const parent = ancestors.at(-2) as AnyNode;
    const path = this.bindings.pathOf(node);
    const isOwn = path === undefined && this.bindings.members.has(keyOf(node));
    if (isAskedOrSet(node, parent) && !isOwn) this.handled.add(keyOf(node));
    this.add(path, node.property, ancestors);
    this.add(
      this.methodOf(node, parent.type === "CallExpression" && parent.callee === node),
      node.property,
      ancestors,
    );
  }

  destructuring(pattern: ObjectPattern, from: AnyNode, ancestors: AnyNode[]): void {
    const owner = this.bindings.pathOf(from);
    for (const property of pattern.properties) {
      if (owner === undefined || property.type !== "Property") continue;
      if (property.value.type !== "AssignmentPattern")
        this.add(joinPath(owner, keyOf(property)), property, ancestors);
    }
  }

  call(node: CallExpression | NewExpression, ancestors: AnyNode[]): void {
    const callee = this.bindings.pathOf(node.callee) ?? "";
    const [first, second] = node.arguments;
    this.add(
      node.type === "CallExpression" ? this.bindings.pathOf(node) : undefined,
      node,
      ancestors,
    );
    if (callee === "RegExp" && second?.type === "Literal") {
      for (const flag of String(second.value)) this.add(`the flag /${flag}`, node, ancestors);
    }
    if (!/\.(defineProperty|defineProperties|assign|set)$/.test(callee) || !first) return;
    if (second?.type === "Literal") this.handled.add(String(second.value));
    if (second?.type !== "ObjectExpression" || this.bindings.pathOf(first) === undefined) return;
    for (const each of second.properties)
      if (each.type === "Property") this.handled.add(keyOf(each));
  }

  isIn(key: AnyNode): void {
    if (key.type === "Literal") this.handled.add(String(key.value));
  }
}

function label(feature: string): string {
  if (feature.endsWith(":")) return `"${feature.slice(0, -1)}"`;
  return feature.replace(/^\w+\.prototype/, "").replace(":", ".");
}

/** Describes the first use of something that this major version of Node lacks. */
export async function findMissingFeature(
  compiled: Compiled,
  version: number,
): Promise<string | undefined> {
  const missing = suspectsIn(compiled.code, version);
  for (const [flag, since] of Object.entries(REGEXP_FLAGS)) {
    if (since > version && compiled.code.includes("RegExp"))
      missing.set(`the flag /${flag}`, since);
  }
  if (missing.size === 0) return undefined;

  const [{ parse }, walk] = await Promise.all([import("acorn"), import("acorn-walk")]);
  const tree = parse(compiled.code, {
    ecmaVersion: "latest",
    locations: true,
    allowReturnOutsideFunction: true,
  });
  const uses = new Uses(missing, findBindings(tree, walk));
  walk.ancestor(tree, {
    Identifier: (node, _, ancestors) => uses.name(node, ancestors),
    MemberExpression: (node, _, ancestors) => uses.member(node, ancestors),
    CallExpression: (node, _, ancestors) => uses.call(node, ancestors),
    NewExpression: (node, _, ancestors) => uses.call(node, ancestors),
    BinaryExpression: ({ operator, left }) => operator === "in" && uses.isIn(left),
    VariableDeclarator: ({ id, init }, _, ancestors) =>
      id.type === "ObjectPattern" && init && uses.destructuring(id, init, ancestors),
  });
  const use = uses.first();
  if (use === undefined) return undefined;
  const {
    feature,
    node: { loc },
  } = use;
  const place = loc && findSource(compiled, loc.start.line, loc.start.column)?.place;
  return (
    `${place ?? "solution"}: ${label(feature)} needs Node ${missing.get(feature)}, and this problem ` +
    `is built for Node ${version}; if your judge is newer, set "node" in problem.json`
  );
}
