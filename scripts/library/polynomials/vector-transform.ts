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

/** The same transform through a kernel, or where that is refused, in plain code. */
export class VectorTransform extends PlainTransform {
  private readonly kernel = new Kernel<Calls>(TRANSFORM_KERNEL);
  /** The largest size so far. The kernel's tables for it take as many words, and the values follow. */
  private start = 0;

  override forward(values: Int32Array, size: number): Int32Array {
    const words = this.wordsFor(size);
    if (words === undefined) return super.forward(values, size);
    const { start } = this;
    words.set(values, start);
    words.fill(0, start + values.length, start + size);
    this.kernel.calls.forward(4 * start, 4 * size, 0);
    return words.slice(start, start + size);
  }

  override fromProduct(x: Int32Array, y: Int32Array): Int32Array {
    const size = x.length;
    const words = this.wordsFor(size);
    if (words === undefined) return super.fromProduct(x, y);
    const { start } = this;
    words.set(x, start);
    words.set(y, start + size);
    this.kernel.calls.fromProduct(4 * start, 4 * size);
    return words.slice(start + size, start + 2 * size);
  }

  private wordsFor(size: number): Int32Array | undefined {
    if (size < SMALLEST) return undefined;
    const words = this.kernel.reserve(Math.max(this.start, size) + 2 * size);
    if (words !== undefined && size > this.start) {
      this.kernel.calls.tabulateRoots(this.prime, this.unity(size), 2 * size);
      this.start = size;
    }
    return words;
  }
}
