// An array that is used as a queue becomes an `ArrayQueue`, since `shift` moves every item of a long array.
//
// It is sound because no other code can see the difference: each array that the variable is given has just
// been made, and each use of the variable is one that the queue answers as the array would.

import type { AnyNode } from "acorn";
import {
  enclosing,
  isBuiltIn,
  isCallee,
  isTarget,
  keyOf,
  methodCall,
  operatorOf,
  parentOf,
  repeats,
  textOf,
} from "../tree";
import { assignedBy, type Rewrite, type Tuner } from "./tuner";

/** On a built-in value, each of these gives a new array or, for `slice`, perhaps a string. */
const MAKERS = ["split", "map", "filter", "slice", "concat", "flat", "flatMap"];
/** These only read the array, and take as long as closing its gap does. */
const READERS = ["join", "concat"];

function isNewArray(node: AnyNode, tuner: Tuner): boolean {
  if (node.type === "ArrayExpression") return true;
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return false;
  if (isBuiltIn(node.callee, "Array") || isBuiltIn(node.callee, "Array.from")) return true;
  const key = keyOf(node.callee);
  const call = tuner.ownMembers.has(key) ? undefined : methodCall(node, key);
  // These three give back the array that they were called on.
  return (
    call !== undefined &&
    (/^(sort|reverse|fill)$/.test(key) ? isNewArray(call.object, tuner) : MAKERS.includes(key))
  );
}

/** Makes the edit that a use needs, if any. It is undefined if the use would show the queue to other code. */
function planUse(use: AnyNode, { edits }: Tuner): (() => void) | undefined {
  const member = parentOf(use);
  const asArray = (): void => edits.wrap(use, "", ".toArray()");
  if (member.type === "SpreadElement" && parentOf(member).type !== "ObjectExpression")
    return asArray;
  if (member.type !== "MemberExpression" || member.object !== use || member.optional)
    return undefined;
  const call = parentOf(member);
  const args = "callee" in call && call.callee === member ? call.arguments : undefined;
  const key = keyOf(member);
  if (member.computed) {
    if (isTarget(member) || isCallee(member)) return undefined;
    return () => edits.makeCall(member, `${textOf(use)}.get`, [member.property]);
  }
  if (!args || call.type !== "CallExpression")
    return key === "length" && operatorOf(call) !== "delete" ? () => {} : undefined;
  const isSingle = args.length === 1 && args[0].type !== "SpreadElement";
  if (key === "push" && !isSingle) return () => edits.replace(member.property, "pushAll");
  if (/^(shift|pop|push)$/.test(key) || (/^(unshift|at|includes|indexOf)$/.test(key) && isSingle))
    return () => {};
  if (
    key === "splice" &&
    args.length === 2 &&
    textOf(args[0]) === "0" &&
    args[1].type !== "SpreadElement"
  )
    return () => {};
  // An argument that changed the queue would do so too late.
  return READERS.includes(key) && args.every(({ type }) => /^(Literal|Identifier)$/.test(type))
    ? asArray
    : undefined;
}

/** One `shift`, as of an input's first line, is not worth slower indexing. */
function isShiftedOften(use: AnyNode, declaration: AnyNode): boolean {
  const around = enclosing(use, repeats);
  return (
    keyOf(parentOf(use)) === "shift" &&
    !(
      around.start <= declaration.start &&
      declaration.end <= around.end &&
      around.type !== "ForStatement"
    )
  );
}

export const rewriteQueue: Rewrite = (node, tuner) => {
  const uses = node.type === "VariableDeclarator" && tuner.usesOf(node.id);
  if (!uses || !uses.some(({ identifier }) => isShiftedOften(identifier, node))) return;
  const plans = uses.map((use) => {
    if (!use.isWrite()) return planUse(use.identifier, tuner);
    const value = assignedBy(use);
    if (!value || !isNewArray(value, tuner)) return undefined;
    return () => tuner.edits.passTo(value, tuner.helpers.use("tune/queue", "toQueue"));
  });
  if (plans.every((plan) => plan !== undefined)) for (const plan of plans) plan();
};

// ---- Helpers ----

class ArrayQueue<T> {
  /** The items before this place have been taken. */
  private head = 0;

  constructor(private items: T[]) {}

  get length(): number {
    return this.items.length - this.head;
  }

  set length(length: number) {
    this.toArray().length = length;
  }

  get(index: number): T | undefined {
    if (typeof index !== "number") return this.toArray()[index];
    return index >>> 0 === index ? this.items[this.head + index] : undefined;
  }

  at(index: number): T | undefined {
    if (typeof index !== "number" || (index | 0) !== index) return this.toArray().at(index);
    return this.get(index < 0 ? index + this.length : index);
  }

  includes(item: T): boolean {
    return this.items.includes(item, this.head);
  }

  indexOf(item: T): number {
    return Math.max(-1, this.items.indexOf(item, this.head) - this.head);
  }

  push(item: T): number {
    return this.items.push(item) - this.head;
  }

  pushAll(...items: T[]): number {
    return this.items.push(...items) - this.head;
  }

  pop(): T | undefined {
    return this.length > 0 ? this.items.pop() : undefined;
  }

  shift(): T | undefined {
    if (this.length === 0) return undefined;
    const item = this.items[this.head];
    // An object is let go at once. Doing so to a number would make the engine box all the others.
    if (typeof item !== "number") this.items[this.head] = undefined as T;
    this.head++;
    this.tidy();
    return item;
  }

  /** Only ever from 0. */
  splice(_: 0, count: number): T[] {
    if (typeof count !== "number" || count >>> 0 !== count) return this.toArray().splice(0, count);
    const taken = this.items.slice(this.head, this.head + count);
    this.head += taken.length;
    this.tidy();
    return taken;
  }

  unshift(item: T): number {
    if (this.head === 0) {
      // A second copy of the items makes room in front of them.
      this.head = this.items.length + 1;
      this.items = [item].concat(this.items, this.items);
    }
    this.items[--this.head] = item;
    return this.length;
  }

  toArray(): T[] {
    if (this.head > 0) this.items = this.items.slice(this.head);
    this.head = 0;
    return this.items;
  }

  /** Lets go of what has been taken, once that is most of the array. */
  private tidy(): void {
    if (this.head > 64 + 2 * this.length) this.toArray();
  }
}

/** Anything but an array has no `shift`, so only a program that never gets to one runs on. It keeps its members. */
export function toQueue<T>(items: T[]): object {
  if (Array.isArray(items)) return new ArrayQueue(items);
  const own: Record<string, unknown> = {
    get: (index: number) => items[index],
    toArray: () => items,
  };
  return new Proxy(own, {
    get(_, key: string): unknown {
      const member: unknown = own[key] ?? (items as Record<string, unknown>)[key];
      return typeof member === "function" ? member.bind(items) : member;
    },
  });
}
