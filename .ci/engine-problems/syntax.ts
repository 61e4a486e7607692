// New syntax, top-level await and a polyfill: what the build lets through must run.

import { readFileSync } from "node:fs";

class Box {
  #value?: number;
  keep(value: number): number {
    return (this.#value ??= value);
  }
}

globalThis.structuredClone ??= (value) => value;
const text = await Promise.resolve(readFileSync(0, "utf8"));
if (import.meta.main) console.log(String(new Box().keep(structuredClone(Number(text)))));
