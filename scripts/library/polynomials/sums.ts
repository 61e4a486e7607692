// What the sums over subsets, supersets, divisors and multiples share.

import { checkArguments, checkArray, checkSafe, isFromLoop } from "../checks";

/** Whether each value goes to the greater indices that it is a part of, or to the lesser ones. */
export const enum Flow {
  Up,
  Down,
}

/** 1 to make the sums, and −1 to get the values back from them. */
export type Sign = 1 | -1;

export const EXACT_REMEDY = "pass a modulus";

/** Whether the arguments after the values are a modulus, and not what `map` passes. */
export function hasModulus(more: number[], name: string): boolean {
  if (more.length === 0 || isFromLoop(more)) return false;
  checkArguments(1 + more.length, 2, name);
  return true;
}

export function exactCopy(values: ArrayLike<number>): Float64Array {
  checkArray(values);
  const copy = new Float64Array(values.length);
  for (let i = 0; i < copy.length; i++) {
    checkSafe(values[i], "a value", "reduce it, and pass the modulus");
    // Adding 0 turns -0 into 0.
    copy[i] = values[i] + 0;
  }
  return copy;
}
