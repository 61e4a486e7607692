import { Kernel } from "../kernel";
import { PRODUCT_KERNEL } from "./product-kernel";

/** Places and the stride are in bytes. */
interface Calls {
  addProduct(
    to: number,
    a: number,
    b: number,
    height: number,
    inner: number,
    stride: number,
    modulus: number,
  ): void;
}

/** The kernel keeps so many words at the start of its memory for itself. */
const PANEL_WORDS = 3072;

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
  const bAt = PANEL_WORDS + rows * inner;
  const productAt = bAt + inner * stride;
  const end = productAt + rows * stride;
  const words = (productKernel ??= new Kernel<Calls>(PRODUCT_KERNEL)).reserve(end);
  if (words === undefined) return undefined;
  words.set(a, PANEL_WORDS);
  for (let k = 0; k < inner; k++)
    words.set(b.subarray(k * width, (k + 1) * width), bAt + k * stride);
  words.fill(0, productAt, end);
  productKernel.calls.addProduct(
    4 * productAt,
    4 * PANEL_WORDS,
    4 * bAt,
    rows,
    inner,
    4 * stride,
    modulus,
  );
  for (let row = 0, at = productAt; row < height; row++, at += stride)
    product.set(words.subarray(at, at + width), row * width);
  return product;
}
