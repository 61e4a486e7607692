// A finding goes to the file at once, so that it survives a crash or a kill.

import { appendFileSync } from "node:fs";
import { inspect } from "node:util";
import { EXACT_LIMIT, type LogEntry, type Site } from "../site";
import type { Orders } from "../../process/inside/orders";

const path = String((JSON.parse(String(process.env.JUDGEPACK_ORDERS)) as Orders).findingsPath);
const MAX_SHOWN = 60;

function append(entry: LogEntry): void {
  appendFileSync(path, `${JSON.stringify(entry)}\n`);
}

/** Only a site's first finding is kept. */
export function report(site: Site, message: string): void {
  if (site.isDone) return;
  append({ site: site.id, message });
  site.isDone = true;
}

/** Takes back a finding, when the rest of the run shows that the code meant it. */
export function withdraw(site: Site): void {
  append({ site: site.id });
}

/** A value as it would be written in code. A large integer shows the digits that it really has. */
export function show(value: unknown): string {
  if (typeof value === "number" && Math.abs(value) >= EXACT_LIMIT && Math.abs(value) < 1e30)
    return String(BigInt(value));
  const text =
    typeof value === "string"
      ? JSON.stringify(value.slice(0, MAX_SHOWN))
      : inspect(value, { depth: 1, maxArrayLength: 6, customInspect: false })
          .replace(/\s+/g, " ")
          .replace(/\[ | \]/g, (bracket) => bracket.trim());
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** Such as `3 * 4`, or `-x` for an operator with one operand. */
export function showOperation({ name }: Site, operands: unknown[]): string {
  const shown = operands.map(show);
  if (/^\w/.test(name)) return `${name}(${shown.join(", ")})`;
  return shown.length === 1 ? name + shown[0] : shown.join(` ${name} `);
}

/** The number that an operator makes of a value. An object's own code must not run again. */
export function toNumber(value: unknown): number {
  if (typeof value === "number") return value;
  return Object(value) === value ? NaN : Number(value);
}

export type TypedArray = Int32Array;

export function isTypedArray(value: unknown): value is TypedArray {
  return ArrayBuffer.isView(value) && "length" in value;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || isTypedArray(value);
}

/** Such as `an Int32Array`. */
export function kindOf(list: ArrayLike<unknown>): string {
  if (!isTypedArray(list)) return typeof list === "string" ? "a string" : "an array";
  const name = list[Symbol.toStringTag];
  return `${name.startsWith("I") ? "an" : "a"} ${name}`;
}
