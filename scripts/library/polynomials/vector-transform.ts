import { Kernel } from "../kernel";
import { PlainTransform } from "./plain-transform";
import { TRANSFORM_KERNEL } from "./transform-kernel";

/** Places and sizes are in bytes. */
interface Calls {
  tabulateRoots(prime: number, unity: number, size: number): void;
  forward(at: number, size: number, root: number): void;
  fromProduct(at: number, size: number): void;
}

const SMALLEST = 32;

/** All primes share one kernel, since its memory is never given back. */
const transformKernel = /* @__PURE__ */ new Kernel<Calls>(TRANSFORM_KERNEL);
/** The prime that the kernel has tables for. They take `start` words, and serve sizes up to that. */
let tabulatedPrime = 0;
let start = 0;

/** The same transform through a kernel, or where that is refused, in plain code. */
export class VectorTransform extends PlainTransform {
  override forward(values: Int32Array, size: number): Int32Array {
    const words = this.wordsFor(size);
    if (words === undefined) return super.forward(values, size);
    this.forwardAt(words, start, values, size);
    return words.slice(start, start + size);
  }

  override fromProduct(x: Int32Array, y: Int32Array): Int32Array {
    const words = this.wordsFor(x.length);
    if (words === undefined) return super.fromProduct(x, y);
    words.set(x, start);
    words.set(y, start + x.length);
    return this.takeProduct(words, x.length);
  }

  /** The two transforms never leave the kernel's memory. */
  override multiply(a: Int32Array, b: Int32Array, size: number): Int32Array {
    const words = this.wordsFor(size);
    if (words === undefined) return super.multiply(a, b, size);
    this.forwardAt(words, start, a, size);
    if (a === b) words.copyWithin(start + size, start, start + size);
    else this.forwardAt(words, start + size, b, size);
    return this.takeProduct(words, size);
  }

  private forwardAt(words: Int32Array, at: number, values: Int32Array, size: number): void {
    words.set(values, at);
    words.fill(0, at + values.length, at + size);
    transformKernel.calls.forward(4 * at, 4 * size, 0);
  }

  private takeProduct(words: Int32Array, size: number): Int32Array {
    transformKernel.calls.fromProduct(4 * start, 4 * size);
    return words.slice(start + size, start + 2 * size);
  }

  private wordsFor(size: number): Int32Array | undefined {
    if (size < SMALLEST) return undefined;
    const isReady = tabulatedPrime === this.prime && size <= start;
    const words = transformKernel.reserve((isReady ? start : size) + 2 * size);
    if (words !== undefined && !isReady) {
      transformKernel.calls.tabulateRoots(this.prime, this.unity(size), 2 * size);
      [tabulatedPrime, start] = [this.prime, size];
    }
    return words;
  }
}
