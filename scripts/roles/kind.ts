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

/**
 * Whether what is given to `module.exports` is the default export. An object of helpers is not, and
 * a name is what it was declared as.
 */
function isDefaultValue(
  value: AnyNode,
  program: Program,
  textOf: (node: AnyNode) => string,
): boolean {
  if (value.type === "ObjectExpression")
    return value.properties.some((each) => "key" in each && textOf(each.key) === "default");
  if (value.type === "AssignmentExpression") return isDefaultValue(value.right, program, textOf);
  if (value.type !== "Identifier") return !textOf(value).startsWith("Object.");
  const declared = program.body
    .flatMap((each) => (each.type === "VariableDeclaration" ? each.declarations : []))
    .find(({ id }) => textOf(id) === value.name);
  if (!declared) return true;
  const { init } = declared;
  return init ? init.type === "Identifier" || isDefaultValue(init, program, textOf) : false;
}

export async function hasDefaultExport(path: string): Promise<boolean> {
  const [{ parse }, { full, make }] = await Promise.all([import("acorn"), import("acorn-walk")]);
  let code: string;
  let program: Program;
  try {
    ({ code } = await transform(readCleanFile(path), { loader: loaderOf(path) }));
    program = parse(code, ANY_SCRIPT);
  } catch {
    // Building or running it as a program reports what is wrong with it.
    return false;
  }
  // `module["exports"]` is read as `module.exports`.
  const textOf = ({ start, end }: AnyNode): string =>
    code.slice(start, end).replace(/\["(\w+)"\]/g, ".$1");
  const isDefault = (node: AnyNode): boolean => {
    if (node.type === "ExportNamedDeclaration")
      return node.specifiers.some(({ exported }) => textOf(exported) === "default");
    if (node.type !== "AssignmentExpression") return node.type === "ExportDefaultDeclaration";
    if (textOf(node.left) === "module.exports") return isDefaultValue(node.right, program, textOf);
    return /^(module\.)?exports\.default$/.test(textOf(node.left));
  };
  let found = false;
  // Inside a function, `module` may be that of a library which was pasted in.
  full(program, (node) => (found ||= isDefault(node)), make({ Function() {} }));
  return found;
}
