import { lowerBound } from "../arrays/search";

/**
 * A string, taken by its UTF-16 code units, or a list of numbers other than NaN. Unless all n
 * numbers are integers in [0, n + 256), `suffixArray`, `lcpArray` and `zFunction` sort them first, to
 * replace each by its rank.
 */
export type Sequence = string | ArrayLike<number>;

export function letterAt(sequence: Sequence, index: number): number {
  return typeof sequence === "string" ? sequence.charCodeAt(index) : sequence[index];
}

/** The same sequence in small integers from 0, which keep its order. */
export function toCodes(sequence: Sequence): Int32Array {
  if (typeof sequence === "string") {
    // Two built-in copies are quicker than a loop, which starts slowly until it is compiled.
    const units = new Uint16Array(sequence.length);
    Buffer.from(units.buffer).write(sequence, "utf16le");
    return new Int32Array(units);
  }
  const codes = new Int32Array(sequence);
  if (codes.every((code, i) => code === sequence[i] && code >= 0 && code < codes.length + 256))
    return codes;
  const sorted = new Float64Array(sequence).sort();
  return codes.map((_, i) => lowerBound(sorted, sequence[i]));
}
