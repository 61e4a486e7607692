// Whether a role's script is a function or a program. A default export makes it a function.

import type { AnyNode, Program } from "acorn";
import { transform } from "esbuild";
import { readCleanFile } from "../base/text";
import { loaderOf } from "../bundle/compile";

/** A script may be a module or not, so all that either allows is allowed. */
const ANY_SCRIPT = {
  ecmaVersion: "latest",
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
} as const;

/** What a name was declared as at the top of the script. Any other node stands for itself. */
function valueOf(node: AnyNode, { body }: Program): AnyNode {
  if (node.type !== "Identifier") return node;
  const declared = body
    .flatMap((each) => (each.type === "VariableDeclaration" ? each.declarations : []))
    .find(({ id }) => id.type === "Identifier" && id.name === node.name);
  return declared?.init ?? node;
}

/** In CommonJS, `module.exports = { a, b }` exports helpers, and any other value is the default. */
export async function hasDefaultExport(path: string): Promise<boolean> {
  const [{ parse }, { full }] = await Promise.all([import("acorn"), import("acorn-walk")]);
  let code: string;
  let program: Program;
  try {
    ({ code } = await transform(readCleanFile(path), { loader: loaderOf(path) }));
    program = parse(code, ANY_SCRIPT);
  } catch {
    // Building or running it as a program reports what is wrong with it.
    return false;
  }
  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end);
  const isDefault = (node: AnyNode): boolean => {
    if (node.type === "ExportNamedDeclaration")
      return node.specifiers.some(({ exported }) => textOf(exported) === "default");
    if (node.type !== "AssignmentExpression") return node.type === "ExportDefaultDeclaration";
    if (textOf(node.left) !== "module.exports")
      return /^(module\.)?exports\.default$/.test(textOf(node.left));
    const value = valueOf(node.right, program);
    if (value.type !== "ObjectExpression") return true;
    return value.properties.some((each) => "key" in each && textOf(each.key) === "default");
  };
  let found = false;
  full(program, (node) => (found ||= isDefault(node as AnyNode)));
  return found;
}
