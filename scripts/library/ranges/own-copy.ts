// V8 inlines a callback only where the call has never seen another. Two trees that shared their code
// would both be slow, so the code is compiled again for each set of callbacks.

type Code = (...args: never[]) => unknown;

/** For each function, its copies, by the source text of their callbacks. */
const copies = /* @__PURE__ */ new Map<Code, Map<string, Code>>();
/** A program that makes its callbacks from text could have any number of them. */
const MOST_COPIES = 64;

function compileAgain(code: Code, number: number): Code {
  try {
    // The comment makes the text new, since the engine would otherwise reuse its earlier copy.
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    const make = new Function(`return ${String(code)} // ${number}`) as () => Code;
    return make();
  } catch {
    // The engine forbids making code from text.
    return code;
  }
}

/**
 * The copy of a function to use with these callbacks. The first to ask get the function itself. It may
 * use no name from outside itself but built-in ones, since a copy is made from its text.
 */
export function ownCopy<F extends Code>(code: F, callbacks: Code[]): F {
  // A copy has no lines, so the builds for a profile and a debugger set this.
  if (process.env.JUDGEPACK_COPIES === "off") return code;
  let known = copies.get(code);
  if (known === undefined) copies.set(code, (known = new Map<string, Code>()));
  const text = callbacks.join();
  let copy = known.get(text);
  if (copy === undefined && known.size < MOST_COPIES)
    known.set(text, (copy = known.size === 0 ? code : compileAgain(code, known.size)));
  return (copy ?? code) as F;
}
