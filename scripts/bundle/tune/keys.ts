// A key such as `${x},${y}` becomes `packKey(x, y)`, which is a number if its parts are small integers.
//
// It is sound because two packed keys are equal just when the two strings would be, and no code sees a key
// in any other way: each one goes straight, or through a variable or a function, into a Map or a Set that
// never leaves its variable and whose keys are never listed. All the keys of such maps must have one shape.

import type { AnyNode } from "acorn";
import {
  calleeOf,
  enclosing,
  functionOf,
  isBuiltIn,
  isDiscarded,
  keyOf,
  methodCall,
  nameOf,
  parentOf,
  resultOf,
  type Variable,
  variableOf,
  walk,
} from "../tree";
import { assignedBy, type Rewrite, type Tuner } from "./tuner";

const MOST_PARTS = 8;
/** Between two parts. It holds nothing that an integer or a boolean is spelt with, but perhaps a minus. */
const SEPARATOR = "([ ,.:;|/_@#&()\\[\\]<>=*+~-]+)";

/** A call of `join` whose separator is written out, or left to the default. */
function joinOf(node: AnyNode): [list: AnyNode, glue: string] | undefined {
  const join = methodCall(node, "join");
  const [glue = ",", ...rest] =
    join?.args.map((arg) => (arg.type === "Literal" ? arg.value : null)) ?? [];
  return join && rest.length === 0 && typeof glue === "string" ? [join.object, glue] : undefined;
}

/** A key's text and the expressions within it, in order. */
function piecesOf(node: AnyNode): (string | AnyNode)[] | undefined {
  if (node.type === "Literal") return typeof node.value === "string" ? [node.value] : undefined;
  if (node.type === "TemplateLiteral")
    return node.quasis.flatMap(({ value }, i) => [
      value.cooked ?? "",
      ...node.expressions.slice(i, i + 1),
    ]);
  if (node.type === "BinaryExpression" && node.operator === "+") {
    const [left, right] = [piecesOf(node.left), piecesOf(node.right)];
    return left || right ? [...(left ?? [node.left]), ...(right ?? [node.right])] : undefined;
  }
  const join = joinOf(node);
  if (join?.[0].type !== "ArrayExpression") return undefined;
  const [{ elements }, glue] = [join[0], join[1]];
  if (elements.some((each) => each === null || each.type === "SpreadElement")) return undefined;
  return (elements as AnyNode[]).flatMap((each, i) => (i > 0 ? [glue, each] : [each]));
}

interface Key {
  node: AnyNode;
  /** The key with "?" for each part. */
  shape: string;
  parts: (AnyNode | string)[];
}

/** `list.join(",")`, with a separator that no number is spelt with. */
function readJoin(node: AnyNode): [list: AnyNode, glue: string] | undefined {
  const join = joinOf(node);
  return join && /^[ ,:;|/_]$/.test(join[1]) ? join : undefined;
}

/** A part that is an object becomes text only after the later parts are worked out, so they must not change it. */
function mayChange(part: AnyNode | string): boolean {
  const isBusy = (node: AnyNode): boolean =>
    /^(Assignment|Update|New|Await|Yield|TaggedTemplate)/.test(node.type) ||
    (node.type === "CallExpression" && !/^Math\./.test(nameOf(node.callee)));
  return typeof part !== "string" && walk(part).some(isBusy);
}

function readKey(node: AnyNode): Key | undefined {
  const key: Key = { node, shape: "", parts: [] };
  for (const piece of piecesOf(node) ?? []) {
    for (const [i, bit] of (typeof piece === "string"
      ? piece.split(new RegExp(SEPARATOR))
      : [piece]
    ).entries()) {
      if (bit === "") continue;
      key.shape += i % 2 === 1 ? (bit as string) : "?";
      if (i % 2 === 0)
        key.parts.push(
          typeof bit === "string"
            ? /^(0|[1-9]\d{0,8})$/.test(bit)
              ? bit
              : JSON.stringify(bit)
            : bit,
        );
    }
  }
  const { shape, parts } = key;
  const isPlain =
    parts.length >= 2 &&
    parts.length <= MOST_PARTS &&
    !shape.includes("??") &&
    !parts.slice(1).some(mayChange);
  return isPlain ? key : undefined;
}

/** The maps that share their keys, with the variables and functions that those pass through. */
class KeyGroup {
  readonly keys = new Set<AnyNode>();
  private readonly maps = new Set<Variable | undefined>();
  private readonly carriers = new Set<Variable | undefined>();

  constructor(private readonly tuner: Tuner) {}

  get variables(): Variable[] {
    return [...this.maps].filter((each) => each !== undefined);
  }

  addMap(name: AnyNode): boolean {
    if (this.maps.has(variableOf(name))) return true;
    this.maps.add(variableOf(name));
    const uses = this.tuner.usesOf(name);
    return (
      uses?.every((use) =>
        use.isWrite() ? this.isNewMap(assignedBy(use)) : this.isBlindUse(use.identifier),
      ) ?? false
    );
  }

  private isNewMap(node: AnyNode | undefined): boolean {
    if (node?.type !== "NewExpression" || node.arguments.length > 1) return false;
    const isMap = isBuiltIn(node.callee, "Map");
    if (!isMap && !isBuiltIn(node.callee, "Set")) return false;
    return node.arguments
      .flatMap((items) => this.itemsOf(items))
      .every((item) => {
        const key = !isMap ? item : item?.type === "ArrayExpression" && item.elements[0];
        return key ? this.addKey(key) : false;
      });
  }

  /** The expressions that give a new map its items. A typed array's `map` would turn them into numbers. */
  private itemsOf(node: AnyNode): (AnyNode | null | undefined)[] {
    if (node.type === "ArrayExpression") return node.elements;
    const [callback] = methodCall(node, "map")?.args ?? [];
    const isArray =
      !this.tuner.ownMembers.has("map") &&
      !/\d(Clamped)?Array\b|\bBuffer\b/.test(this.tuner.own.compiled.code);
    return [
      isArray && callback?.type === "ArrowFunctionExpression" ? resultOf(callback) : undefined,
    ];
  }

  /** Whether a use of a map shows none of its keys, nor the map itself. */
  private isBlindUse(use: AnyNode): boolean {
    const member = parentOf(use);
    const [name, call] = [keyOf(member), parentOf(member)];
    if (member.type !== "MemberExpression" || member.object !== use) return false;
    if (name === "size") return true;
    const method = methodCall(call, name);
    if (method?.object !== use) return false;
    if (name === "clear" || name === "values") return name === "clear" || this.isMapForSure(use);
    // These two return the map. `forEach` drops what its callback returns.
    const isDropped =
      isDiscarded(call) ||
      (parentOf(call).type === "ArrowFunctionExpression" &&
        calleeOf(parentOf(call)).endsWith(".forEach") &&
        !this.tuner.ownMembers.has("forEach"));
    const isKeyed = /^(has|get|delete)$/.test(name) || (/^(set|add)$/.test(name) && isDropped);
    return isKeyed && method.args.length > 0 && this.addKey(method.args[0]);
  }

  /** A Set's values are its keys. */
  private isMapForSure(use: AnyNode): boolean {
    const values =
      this.tuner
        .usesOf(use)
        ?.filter((each) => each.isWrite())
        .map(assignedBy) ?? [];
    return values.every(
      (value) => value?.type === "NewExpression" && nameOf(value.callee) === "Map",
    );
  }

  private addKey(node: AnyNode): boolean {
    if (node.type === "Identifier") return this.addCarrier(node);
    if (node.type === "CallExpression" && node.callee.type === "Identifier")
      return this.addCarrier(node.callee, true);
    this.keys.add(node);
    return true;
  }

  /** A variable that holds nothing but keys, or a function that returns one. */
  private addCarrier(name: AnyNode, isCalled = false): boolean {
    if (this.carriers.has(variableOf(name))) return true;
    this.carriers.add(variableOf(name));
    const found = isCalled ? functionOf(name) : undefined;
    const result = found && resultOf(found);
    if (
      isCalled &&
      !(result && (found.type !== "FunctionExpression" || !found.id) && this.addKey(result))
    )
      return false;
    return (
      this.tuner.usesOf(name)?.every((use) => {
        const value = use.isWrite() && assignedBy(use);
        if (use.isWrite()) return isCalled || (value && this.addKey(value));
        const call = parentOf(use.identifier);
        if (!isCalled) return this.isKeyPlace(use.identifier);
        return (
          call.type === "CallExpression" && call.callee === use.identifier && this.isKeyPlace(call)
        );
      }) ?? false
    );
  }

  /** Whether the value of an expression goes nowhere but into a map of the group. */
  private isKeyPlace(node: AnyNode): boolean {
    const parent = parentOf(node);
    if (parent.type === "VariableDeclarator") return this.addCarrier(parent.id);
    const method = parent.type === "CallExpression" && methodCall(parent, keyOf(parent.callee));
    if (method)
      return (
        method.args[0] === node &&
        /^(has|get|set|add|delete)$/.test(keyOf(parent.callee)) &&
        this.addMap(method.object)
      );
    // It may be an item with which a map starts.
    const made = enclosing(node, ({ type }) => type === "NewExpression");
    const [owner, [items]] = [parentOf(made), "arguments" in made ? made.arguments : []];
    const keyIn = (item: AnyNode | null | undefined): unknown =>
      nameOf((made as { callee: AnyNode }).callee) === "Map" && item?.type === "ArrayExpression"
        ? item.elements[0]
        : item;
    return (
      owner.type === "VariableDeclarator" &&
      items !== undefined &&
      this.itemsOf(items).some((item) => keyIn(item) === node) &&
      this.addMap(owner.id)
    );
  }
}

/** It packs into as little as it can: 32 bits, a double, a short string, or at worst the original string. */
function packerFor(shape: string, use: (name: string) => string): string {
  const count = shape.split("?").length - 1;
  const [parts, codes] = ["abcdefgh", "stuvwxyz"].map((letters) => [...letters.slice(0, count)]);
  const [few, more] = [Math.floor(32 / count), Math.floor(52 / count)];
  // A minus could be taken for a separator.
  const least = shape.includes("-") ? ", 0" : "";
  const wide = codes.reduce((high, code) => `(${high} * ${2 ** more} + ${code})`);
  let next = 0;
  return `(${parts.join(", ")}) {
  const ${codes.map((code, i) => `${code} = ${use("keyCode")}(${parts[i]} = ${use("keyPart")}(${parts[i]})${least})`).join(", ")};
  const all = ${codes.join(" | ")};
  if (all >>> ${few} === 0) return ${codes.map((code, i) => (i > 0 ? `${code} << ${few * i}` : code)).join(" | ")};
  if (all >>> ${more} === 0) return 2 ** 32 + ${wide};
  if (all < 0) return \`${shape.replace(/\?/g, () => `\${${parts[next++]}}`)}\`;
  // No letter here is ASCII, as the separators are.
  return String.fromCharCode(${codes.map((code) => `256 + ${code} % 65280, 256 + ${code} / 65280`).join(", ")});
}`;
}

/** Packs keys that all have one shape, and says whether they do. */
function packParts(nodes: AnyNode[], { edits, helpers }: Tuner): boolean {
  const keys = nodes.map(readKey);
  if (!keys.every((key) => key !== undefined) || new Set(keys.map(({ shape }) => shape)).size !== 1)
    return false;
  const use = (name: string): string => helpers.use("tune/keys", name);
  const name = helpers.declare("function", "packKey", packerFor(keys[0].shape, use));
  for (const { node, parts } of keys) {
    edits.makeCall(node, name, parts);
    for (const part of parts)
      if (typeof part !== "string" && parentOf(part).type === "ArrayExpression")
        edits.passTo(part, use("asJoined"));
  }
  return true;
}

/** Packs keys that are joined from lists of any length, or else are written out. */
function packLists(nodes: AnyNode[], { edits, helpers, ownMembers }: Tuner): void {
  const joins = nodes.filter(({ type }) => type !== "Literal").map(readJoin);
  const glues = new Set(joins.map((join) => join?.[1]));
  const isText = (node: AnyNode): boolean =>
    node.type !== "Literal" || typeof node.value === "string";
  if (glues.size !== 1 || glues.has(undefined) || !nodes.every(isText) || ownMembers.has("join"))
    return;
  const maker = helpers.use("tune/keys", "ListPacker");
  const name = helpers.declare(
    "const",
    "packer",
    ` = new ${maker}(${JSON.stringify([...glues][0])});`,
  );
  for (const node of nodes) {
    const [list] = readJoin(node) ?? [];
    if (list) edits.makeCall(node, `${name}.packList`, [list]);
    else edits.passTo(node, `${name}.packText`);
  }
}

export const rewriteKeys: Rewrite = (node, tuner) => {
  if (node.type !== "VariableDeclarator" || tuner.hasBusyConversions || tuner.hasBusyGetters)
    return;
  const variable = variableOf(node.id);
  const isMade = variable?.references.some(({ writeExpr }) => writeExpr?.type === "NewExpression");
  const group = new KeyGroup(tuner);
  if (!variable || !isMade || tuner.settled.has(variable) || !group.addMap(node.id)) return;
  for (const each of group.variables) tuner.settled.add(each);
  const keys = [...group.keys];
  if (!keys.some((key) => tuner.edits.hasTaken(key)) && !packParts(keys, tuner))
    packLists(keys, tuner);
};

// ---- Helpers ----

type Part = number | bigint | boolean | string;

/** What `join` makes of an item. */
export function asJoined(part: unknown): unknown {
  return part ?? "";
}

function readPart(text: string): Part {
  const first = text.length > 0 ? text.charCodeAt(0) : 0;
  if (first > 57) return text === "true" || (text !== "false" && text);
  const start = first === 45 ? 1 : 0;
  if (
    text.length === start ||
    text.length > 11 ||
    (text.length > 1 && text.charCodeAt(start) === 48)
  )
    return text;
  let value = 0;
  for (let i = start; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >>> 0 > 9) return text;
    value = value * 10 + digit;
  }
  return start > 0 ? -value : value;
}

/** Parts with the same text become the same value, so 3, 3n and "3" are all 3. */
export function keyPart(part: unknown): Part {
  if (typeof part === "number" || typeof part === "boolean") return part;
  if (typeof part !== "bigint")
    return readPart(typeof part === "string" ? part : `${part as string}`);
  return part > -0x80000000n && part < 0x80000000n ? Number(part) : part;
}

/** A code below 2³¹ for a boolean, or for an integer below 2³⁰ or so in size. It is -1 for anything else. */
export function keyCode(part: Part, least = -1073741000): number {
  if (typeof part !== "number") return typeof part === "boolean" ? (part ? 1 : 0) : -1;
  return (part | 0) === part && part >= least && part < 1073741000
    ? (((part << 1) ^ (part >> 31)) + 2) | 0
    : -1;
}

/** Packs lists as `packKey` packs its parts. Only those as long as the first are packed. */
export class ListPacker {
  private codes: number[] = [];

  constructor(private readonly glue: string) {}

  packList(list: unknown[]): unknown {
    const isList = Array.isArray(list) || ArrayBuffer.isView(list);
    const stop = isList && this.isAsLong(list.length) ? this.readCodes(list) : 0;
    if (stop < 0) return this.packCodes();
    const text = list.join(this.glue);
    // No list that can be packed has such a number in its text.
    return isList && list.length === this.codes.length && typeof list[stop] === "number"
      ? text
      : this.packText(text);
  }

  /** The text may yet be that of a list which is packed, as that of [[1, 2], 3] is. */
  packText(text: string): unknown {
    // With no separator, it could pass for a packed string.
    if (text.charCodeAt(0) >= 256 && !text.includes(this.glue)) return Symbol.for(text);
    if (!/^[-\dtf]/.test(text)) return text;
    let count = 1;
    for (let at = 0; (at = text.indexOf(this.glue, at) + 1) > 0;) count++;
    return this.isAsLong(count) && this.readCodes(text.split(this.glue)) < 0
      ? this.packCodes()
      : text;
  }

  private isAsLong(count: number): boolean {
    if (this.codes.length === 0 && count >= 2 && count <= 64)
      this.codes = new Array<number>(count).fill(0);
    return count > 0 && count === this.codes.length;
  }

  /** Returns the index of the first part that has no code, or -1. */
  private readCodes(parts: unknown[]): number {
    const { codes } = this;
    for (let i = 0; i < codes.length; i++) {
      const part = parts[i];
      if (
        typeof part === "object" ||
        typeof part === "function" ||
        (codes[i] = keyCode(keyPart(part))) < 0
      )
        return i;
    }
    return -1;
  }

  private packCodes(): number | string {
    const { codes } = this;
    const few = (32 / codes.length) | 0;
    const more = (52 / codes.length) | 0;
    let [all, small, wide] = [0, 0, 0];
    for (let i = 0; i < codes.length; i++) {
      all |= codes[i];
      small = (small << few) | codes[i];
      wide = wide * (1 << more) + codes[i];
    }
    if (all >>> few === 0) return small;
    if (all >>> more === 0) return 2 ** 32 + wide;
    const letters: number[] = [];
    for (const code of codes) {
      letters.push(256 + (code % 65280));
      if (all >= 32768) letters.push(256 + ((code / 65280) | 0));
    }
    return String.fromCharCode(...letters);
  }
}
