import { Kernel } from "../kernel";
import { SUFFIXES_KERNEL } from "./suffixes-kernel";

/** Places are in bytes. */
interface Calls {
  sortSuffixes(order: number, codes: number, length: number, free: number): void;
}

let suffixesKernel: Kernel<Calls> | undefined;

/** The suffix array of what `toCodes` gives, or undefined if the engine refuses the kernel. */
export function sortByKernel(codes: Int32Array): Int32Array | undefined {
  const { length } = codes;
  if (length < 2) return undefined;
  const order = 1 + length;
  const free = order + length;
  const largestCode = Math.max(0xffff, length + 255);
  suffixesKernel ??= new Kernel<Calls>(SUFFIXES_KERNEL);
  const words = suffixesKernel.reserve(free + 2 * largestCode + 4 * length + 256);
  if (words === undefined) return undefined;
  words.set(codes, 1);
  suffixesKernel.calls.sortSuffixes(4 * order, 4, length, 4 * free);
  return words.slice(order, free);
}
