// What can be told, from its syntax alone, about the value of an expression in a bundle.

import type { AnyNode, MemberExpression } from "acorn";

const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/;
const KIND_OF_RESULT: [methods: RegExp, kind: string][] = [
  [/^(keys|values|entries|matchAll)$/, "Iterator"],
  [/^(split|concat|flat)$/, "Array"],
  [/^(join|toString|trim|trimEnd|toUpperCase|toLowerCase|repeat|substring)$/, "String"],
];
const KEEPS_KIND = /^(map|filter|slice|sort|reverse|fill|subarray)$/;

/** The name of a member or a property, unless it is computed as the program runs. */
export function keyOf(node: MemberExpression | { key: AnyNode; computed: boolean }): string {
  const key = "key" in node ? node.key : node.property;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !node.computed ? key.name : "";
}

export function joinPath(owner: string, key: string): string {
  if (/^global(This)?$/.test(owner)) return key;
  if (!owner.endsWith(":")) return `${owner}.${key}`;
  return key === "default" ? owner : owner + key;
}

export class Bindings {
  /** Each declared name, with its value if it is declared once and never assigned again. */
  readonly values = new Map<string, AnyNode | undefined>();
  /** The names of the fields and methods that the program defines itself. */
  readonly members = new Set<string>();

  declare(name: string, value?: AnyNode): void {
    this.values.set(name, this.values.has(name) ? undefined : value);
  }

  /** Follows names to their values, and looks through `(0, x)`. */
  private resolve(node: AnyNode): AnyNode {
    for (let steps = 0; steps < 20; steps++) {
      const next =
        node.type === "Identifier"
          ? this.values.get(node.name)
          : node.type === "SequenceExpression"
            ? node.expressions.at(-1)
            : undefined;
      if (next === undefined) break;
      node = next;
    }
    return node;
  }

  /** The built-in that an expression names, spelt as a feature is. */
  pathOf(expression: AnyNode, depth = 0): string | undefined {
    const node = this.resolve(expression);
    if (depth > 20) return undefined;
    if (node.type === "Identifier") return this.values.has(node.name) ? undefined : node.name;
    if (node.type === "MemberExpression") {
      const owner = this.pathOf(node.object, depth + 1);
      return owner && joinPath(owner.replace(TYPED_ARRAY, "TypedArray"), keyOf(node));
    }
    if (node.type !== "CallExpression" || node.callee.type !== "Identifier") return undefined;
    const [first] = node.arguments;
    if (node.callee.name === "__toESM") return this.pathOf(first, depth + 1);
    const isRequire = /^(__)?require$/.test(node.callee.name) && first?.type === "Literal";
    return isRequire ? `${String(first.value)}:` : undefined;
  }

  /** The built-in class of an expression's value, where that is plain. */
  kindOf(expression: AnyNode, depth = 0): string | undefined {
    const node = this.resolve(expression);
    if (depth > 20) return undefined;
    if (node.type === "ArrayExpression") return "Array";
    if (node.type === "TemplateLiteral") return "String";
    if (node.type === "Literal") return typeof node.value === "string" ? "String" : undefined;
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return undefined;

    const callee = this.resolve(node.callee);
    if ("generator" in callee && callee.generator) return "Iterator";
    const path = this.pathOf(callee)?.replace(TYPED_ARRAY, "TypedArray") ?? "";
    if (/^Object\.(keys|values|entries)$/.test(path)) return "Array";
    const made = /^(Array|TypedArray|String|Set|Map|Buffer)(\.(from|of|alloc))?$/.exec(path);
    if (made) return made[1];
    if (callee.type !== "MemberExpression") return undefined;

    const [method, owner] = [keyOf(callee), this.kindOf(callee.object, depth + 1)];
    if (KEEPS_KIND.test(method)) return owner;
    if (owner === undefined && this.members.has(method)) return undefined;
    return KIND_OF_RESULT.find(([methods]) => methods.test(method))?.[1];
  }
}
