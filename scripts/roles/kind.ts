// Whether a role's script is a function or a program. A default export makes it a function.

import type { AnyNode } from "acorn";
import { transform } from "esbuild";
import { readCleanFile } from "../base/text";
import { loaderOf } from "../bundle/source";
import { isAtTop, keyOf, nameOf, parseNodes, valueOf, variableOf } from "../bundle/tree";

/** Such as `module.exports`. A name declared in an inner scope is not Node's, and gives "". */
function globalPathOf(node: AnyNode): string {
  if (node.type === "MemberExpression") return `${globalPathOf(node.object)}.${keyOf(node)}`;
  // At the top of a CommonJS file, `var exports` declares nothing new.
  return /^(global|module)$/.test(variableOf(node)?.scope.type ?? "") ? nameOf(node) : "";
}

function assigned(node: AnyNode): AnyNode {
  return node.type === "AssignmentExpression" ? assigned(node.right) : node;
}

/**
 * Whether what is given to `module.exports` is the default export. An object of helpers is not, and
 * a name is what it was given.
 */
function isDefaultValue(given: AnyNode): boolean {
  const value = assigned(valueOf(given) ?? given);
  if (value.type === "ObjectExpression") return value.properties.map(keyOf).includes("default");
  return value.type !== "CallExpression" || !nameOf(value.callee).startsWith("Object.");
}

function isDefaultExport(node: AnyNode): boolean {
  if (node.type === "ExportSpecifier") return nameOf(node.exported) === "default";
  if (node.type !== "AssignmentExpression") return node.type === "ExportDefaultDeclaration";
  // A library that was pasted in may give itself to the real `module`, but does so in a function.
  const target = isAtTop(node) ? globalPathOf(node.left) : "";
  if (target === "module.exports") return isDefaultValue(assigned(node));
  return /^(module\.)?exports\.default$/.test(target);
}

export async function hasDefaultExport(path: string): Promise<boolean> {
  try {
    const { code } = await transform(readCleanFile(path), {
      loader: loaderOf(path),
      target: "node20",
    });
    return parseNodes(code).some(isDefaultExport);
  } catch {
    // Building or running it as a program reports what is wrong with it.
    return false;
  }
}
