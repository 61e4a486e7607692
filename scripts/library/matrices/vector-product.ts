import { Kernel } from "../kernel";
import { PRODUCT_KERNEL } from "./product-kernel";
import { TERMS } from "./rows";

/** Places and strides are in bytes. */
interface Calls {
  addPanel: (
    to: number,
    a: number,
    b: number,
    height: number,
    terms: number,
    aStride: number,
    stride: number,
    modulus: number,
  ) => void;
}

/** The kernel keeps its own copy of a panel at the start of its memory. */
const enum Panel {
  WordsPerTerm = 12,
}

let productKernel: Kernel<Calls> | undefined;

/** As `multiply` of product.ts, through a kernel. It gives undefined if the engine refuses that. */
export function multiplyByVectors(
  a: Int32Array,
  b: Int32Array,
  product: Int32Array,
  [height, inner, width]: number[],
  modulus: number,
): Int32Array | undefined {
  // The kernel takes two rows and four columns at a time. What lies in those that are added to fill
  // them up reaches no other row or column.
  const rows = (height + 1) & ~1;
  const stride = (width + 3) & ~3;
  const aAt = Panel.WordsPerTerm * TERMS;
  const bAt = aAt + rows * inner;
  const productAt = bAt + inner * stride;
  const end = productAt + rows * stride;
  const words = (productKernel ??= new Kernel<Calls>(PRODUCT_KERNEL)).reserve(end);
  if (words === undefined) return undefined;
  words.set(a, aAt);
  for (let k = 0; k < inner; k++)
    words.set(b.subarray(k * width, (k + 1) * width), bAt + k * stride);
  words.fill(0, productAt, end);
  // The engine optimises a kernel only between calls, so these two loops are out here.
  const { addPanel } = productKernel.calls;
  for (let k = 0; k < inner; k += TERMS) {
    const terms = Math.min(TERMS, inner - k);
    for (let column = 0; column < stride; column += 4) {
      const [to, from] = [4 * (productAt + column), 4 * (bAt + k * stride + column)];
      addPanel(to, 4 * (aAt + k), from, rows, terms, 4 * inner, 4 * stride, modulus);
    }
  }
  for (let row = 0, at = productAt; row < height; row++, at += stride)
    product.set(words.subarray(at, at + width), row * width);
  return product;
}
