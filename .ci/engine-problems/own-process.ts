// A solution may take this name, though the bundle's first lines need the engine's own.

import { readFileSync } from "node:fs";

function process(text: string): string {
  return import.meta.url && text.trim();
}

console.log(process(readFileSync(0, "utf8")));
