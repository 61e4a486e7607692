// What a rewrite is given.

import type { AnyNode } from "acorn";
import type { Edits } from "../edits";
import type { Helpers } from "../helpers";
import type { OwnScript } from "../own-script";
import {
  isDiscarded,
  isTarget,
  keyOf,
  nameOf,
  parentOf,
  type Reference,
  type Variable,
  variableOf,
  walk,
} from "../tree";

/** It looks at one node, and makes its edits if that is what it rewrites. */
export type Rewrite = (node: AnyNode, tuner: Tuner) => void;

/** The engine calls these by itself, to make an object into a number or a string. */
const CONVERSIONS = ["valueOf", "toString"];

export class Tuner {
  /** The members that the user's code defines or assigns. Any other method is a built-in's or the library's. */
  readonly ownMembers = new Set<string>();
  /** Whether it has a generator or an iterator, so that its code may run within a destructuring. */
  readonly hasIterators: boolean;
  /** Whether reading a member, or converting a value, may do more than give a result. */
  readonly hasBusyGetters: boolean;
  readonly hasBusyConversions: boolean;
  /** The variables that a rewrite has dealt with. */
  readonly settled = new Set<Variable>();

  constructor(
    readonly own: OwnScript,
    private readonly nodes: AnyNode[],
    readonly helpers: Helpers,
    readonly edits: Edits,
  ) {
    const isBusy = (node: AnyNode): boolean =>
      walk(node).some(({ type }) => /^(Call|New|Assignment|Update)Expression$/.test(type));
    for (const node of nodes)
      if ("key" in node || (node.type === "MemberExpression" && isTarget(node)))
        this.ownMembers.add(keyOf(node));
    this.hasIterators = nodes.some(
      (node) => ("generator" in node && node.generator) || nameOf(node) === "Symbol.iterator",
    );
    this.hasBusyGetters = nodes.some(
      (node) => "kind" in node && node.kind === "get" && isBusy(node),
    );
    this.hasBusyConversions =
      CONVERSIONS.some((name) => this.ownMembers.has(name)) || own.text.includes("toPrimitive");
  }

  /** Whether a name would mean the same variable if it stood at another node. */
  meansTheSameAt(name: AnyNode, place: AnyNode): boolean {
    const variable = variableOf(name);
    const isAround = (block: AnyNode | undefined): boolean =>
      block !== undefined && block.start <= place.start && place.end <= block.end;
    const isCloser = (other: Variable | undefined): boolean =>
      other !== variable && isAround(other?.scope.block);
    const isWithin = place.start <= name.start && name.end <= place.end;
    return (
      isWithin ||
      (isAround(variable?.scope.block) &&
        !this.nodes.some((node) => nameOf(node) === nameOf(name) && isCloser(variableOf(node))))
    );
  }

  /** Every use of the variable that a node names, if it is one that a declaration makes and all are in sight. */
  usesOf(node: AnyNode): Reference[] | undefined {
    const variable = variableOf(node);
    if (!variable || variable.defs.length !== 1) return undefined;
    const { node: declaration } = variable.defs[0];
    const isDeclared =
      "id" in declaration &&
      declaration.id?.type === "Identifier" &&
      variableOf(declaration.id) === variable;
    const isHidden = variable.scope.type === "module" && this.own.namesInTemplate.has(nameOf(node));
    return isDeclared && !isHidden ? variable.references : undefined;
  }
}

/** The value that a use gives its variable, by `=` alone. */
export function assignedBy({ identifier }: Reference): AnyNode | undefined {
  const parent = parentOf(identifier);
  if (parent.type === "VariableDeclarator") return parent.init ?? undefined;
  return parent.type === "AssignmentExpression" && parent.operator === "=" && isDiscarded(parent)
    ? parent.right
    : undefined;
}
