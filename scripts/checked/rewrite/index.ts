// Adds the checks to a bundle's code. Every line stays where it was.

import type { AnyNode } from "acorn";
import { type Compiled, SourceMap } from "../../bundle/source-map";
import type { CheckName } from "../runtime";
import { NEAR_LIMIT, type Plan, type Site } from "../site";
import { onCompound, onRead, onStore, onStores, onUpdate } from "./accesses";
import { onBigInt, onCall, onMath, onPrint } from "./calls";
import { onBinary, onComparison, onComplement, onSign } from "./operators";
import { OwnCode, type Place } from "./own-code";
import {
  childrenOf,
  constantOf,
  isFunction,
  parentOf,
  parseNodes,
  textOf,
} from "../../bundle/tree";
import { type CheckCall, type Held, IS_VIEW, type Rule, type Writer } from "./writer";

const RULES: Rule[] = [
  ...[onBinary, onComparison, onSign, onComplement],
  ...[onRead, onStore, onStores, onCompound, onUpdate],
  ...[onBigInt, onMath, onPrint, onCall],
];

/** A function's temporary variables. Each call has its own, so recursion and `await` are safe. */
class Temporaries {
  inUse = 0;
  private count = 0;

  take(): string {
    this.count = Math.max(this.count, ++this.inUse);
    return `__t${this.inUse}`;
  }

  declaration(): string {
    const names = Array.from({ length: this.count }, (_, index) => `__t${index + 1}`);
    return names.length === 0 ? "" : `var ${names.join(", ")};`;
  }
}

function countLines(text: string): number {
  return text.split("\n").length;
}

class Rewriter implements Writer {
  readonly plan: Plan = { sites: [], infinities: [] };
  readonly places: Place[] = [];
  /** There are none in a parameter's default or a field's initialiser, which have no body. */
  private temporaries?: Temporaries;

  constructor(
    private readonly source: string,
    private readonly own: OwnCode,
  ) {}

  sourceAt(node: AnyNode): string {
    return this.own.sourceAt(node);
  }

  hold(value: AnyNode | string): Held {
    if (typeof value !== "string" && value.type === "Literal" && !("regex" in value)) {
      const code = `(${this.code(value)})`;
      return { code, name: code };
    }
    // A function that is assigned to a variable would take its name.
    const isNameless = typeof value !== "string" && /Function|Class/.test(value.type);
    const code =
      typeof value === "string" ? value : `${isNameless ? "0, " : ""}${this.code(value)}`;
    const name = (this.temporaries as Temporaries).take();
    return { code: `(${name} = (${code}))`, name };
  }

  check(at: AnyNode, check: CheckName, site: Omit<Site, "id">): CheckCall {
    const place = this.own.placeOf(at);
    if (!place) return () => "0";
    const id = this.places.push(place) - 1;
    this.plan.sites.push({ ...site, id });
    return (...args) => `__check.${check}(${[`__check.sites[${id}]`, ...args].join(", ")})`;
  }

  code(node: AnyNode): string {
    if (this.own.isTemplateFunction(node)) return textOf(node);
    const isOwn = this.own.sourceAt(node) !== "";
    if (isOwn) this.noteInfinity(node);
    return (isOwn && this.withChecks(node)) || this.withChildren(node);
  }

  private noteInfinity(node: AnyNode): void {
    const size = Math.abs(constantOf(node));
    const isWhole = (): boolean => Number.isNaN(constantOf(parentOf(node)));
    if (size >= NEAR_LIMIT && size < Infinity && isWhole()) this.plan.infinities.push(size);
  }

  private within<T>(temporaries: Temporaries | undefined, write: () => T): T {
    const outer = this.temporaries;
    this.temporaries = temporaries;
    const written = write();
    this.temporaries = outer;
    return written;
  }

  private withChecks(node: AnyNode): string | undefined {
    const temporaries = this.temporaries ?? new Temporaries();
    const { inUse } = temporaries;
    const steps = this.within(temporaries, () => this.applyRules(node));
    temporaries.inUse = inUse;
    if (!steps) return undefined;
    const code = steps.filter((step) => step !== "0").join(", ");
    const lostLines = "\n".repeat(countLines(textOf(node)) - countLines(code));
    if (this.temporaries) return `(${code}${lostLines})`;
    return `((() => { ${temporaries.declaration()} return (${code}${lostLines}); })())`;
  }

  private applyRules(node: AnyNode): string[] | undefined {
    for (const rule of RULES) {
      const steps = rule(node, this);
      if (steps) return steps;
    }
    return undefined;
  }

  private withChildren(node: AnyNode): string {
    const isScope = node.type === "Program" || node.type === "StaticBlock" || isFunction(node);
    const inner = isScope ? new Temporaries() : undefined;
    const temporariesOf = (child: AnyNode): Temporaries | undefined => {
      if (isFunction(node) && child !== node.body) return undefined;
      if (node.type === "PropertyDefinition" && child === node.value) return undefined;
      return inner ?? this.temporaries;
    };
    const parts: string[] = [];
    let at = node.start;
    for (const child of childrenOf(node)) {
      parts.push(this.source.slice(at, child.start));
      parts.push(this.within(temporariesOf(child), () => this.code(child)));
      at = child.end;
    }
    parts.push(this.source.slice(at, node.end));
    return withDeclaration(node, parts, inner?.declaration() ?? "");
  }
}

/** A `var` is hoisted, so it can go at the end of a body, where it disturbs no "use strict". */
function withDeclaration(node: AnyNode, parts: string[], declaration: string): string {
  if (declaration === "") return parts.join("");
  if (node.type === "Program") return `${parts.join("")}\n${declaration}\n`;
  if (node.type !== "ArrowFunctionExpression" || !node.expression)
    return `${parts.join("").slice(0, -1)}${declaration}}`;
  const [gap, ...body] = parts.splice(-3);
  return `${parts.join("")}${gap.replace("=>", "=> { return (")}${body.join("")}); ${declaration}}`;
}

export interface Rewritten {
  code: string;
  /** The place of each site. */
  places: Place[];
  /** One line that must run first, given the code that loads the checks. */
  opening(runtime: string): string;
}

export function rewrite({ code, map }: Compiled): Rewritten {
  const [program] = parseNodes(code);
  const rewriter = new Rewriter(code, new OwnCode(new SourceMap({ code, map })));
  const { plan, places } = rewriter;
  return {
    code: code.slice(0, program.start) + rewriter.code(program),
    places,
    opening: (runtime) =>
      `const __check = ${runtime}.start(${JSON.stringify(plan, (_, value: unknown) => (value === false ? undefined : value))}), ${IS_VIEW} = __check.isView;`,
  };
}
