// The rewrites: what plain TypeScript does slowly, spelt as the engine does it quickly. Each one's file
// says why it never changes what a program does, and holds the helpers that it adds.

import type { Edits } from "../edits";
import type { Helpers } from "../helpers";
import type { OwnScript } from "../own-script";
import { isUnfollowed } from "../streams";
import { rewriteArrayFrom } from "./array-from";
import { leavesBuiltIns } from "./built-ins";
import { rewriteDestructuring } from "./destructuring";
import { rewriteFlat } from "./flat";
import { rewriteKeys } from "./keys";
import { rewriteQueue } from "./queue";
import { rewriteShortSplit } from "./short-split";
import { rewriteSort } from "./sort";
import { rewriteSplit } from "./split";
import { type Rewrite, Tuner } from "./tuner";
import { rewriteWords } from "./words";

/** Each is tried on the nodes of its types, parents first, if the user's code has its words. */
const REWRITES: [words: RegExp, types: string, rewrite: Rewrite][] = [
  [/\bArray\b/, "CallExpression ArrayExpression", rewriteArrayFrom],
  [/\.split\(/, "CallExpression", rewriteSplit],
  [/\.split\(/, "VariableDeclarator", rewriteWords],
  [/\.split\(/, "CallExpression", rewriteShortSplit],
  [/\.shift\(/, "VariableDeclarator", rewriteQueue],
  [
    /\] =|\] of |\]\) =>|\], /,
    "VariableDeclarator ForOfStatement ArrowFunctionExpression",
    rewriteDestructuring,
  ],
  [/\.(sort|toSorted)\(/, "CallExpression", rewriteSort],
  [/\.flat\(/, "CallExpression", rewriteFlat],
  [/\bnew (Map|Set)\b/, "VariableDeclarator", rewriteKeys],
];

export function tune(own: OwnScript, helpers: Helpers, edits: Edits): void {
  const rewrites = REWRITES.filter(([words]) => words.test(own.text));
  // Such a program may send a function's text to another thread or process, where there are no helpers.
  if (rewrites.length === 0 || isUnfollowed(own)) return;
  const nodes = own.scopedNodes;
  if (!nodes || !leavesBuiltIns(nodes)) return;
  const tuner = new Tuner(own, nodes, helpers, edits);
  const types = new Set(rewrites.flatMap(([, types]) => types.split(" ")));
  for (const node of nodes.filter(({ type }) => types.has(type)))
    for (const [, its, rewrite] of rewrites)
      if (its.includes(node.type) && !edits.hasTaken(node)) rewrite(node, tuner);
}
