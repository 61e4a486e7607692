// Typed arrays for a structure's private use. V8 makes one of up to 64 bytes quickly, and a larger one
// with a buffer of its own many times as slowly. A program may make a small structure for each of
// 100,000 test cases, so the arrays of middling size are cut from shared buffers.

const enum Bytes {
  Quick = 64,
  MostShared = 1024,
  Shared = 16384,
}

let shared: ArrayBuffer;
let sharedUsed: number = Bytes.Shared;

/** Where so many fresh bytes start in `shared`, or -1 if they should not come from it. */
function takeShared(bytes: number): number {
  if (bytes <= Bytes.Quick || bytes > Bytes.MostShared) return -1;
  if (sharedUsed + bytes > Bytes.Shared) {
    shared = new ArrayBuffer(Bytes.Shared);
    sharedUsed = 0;
  }
  const start = sharedUsed;
  // A Float64Array must start at a multiple of 8.
  sharedUsed += (bytes + 7) & ~7;
  return start;
}

/** So many zeros. Its `buffer` may hold other arrays too. */
export function int32s(length: number): Int32Array {
  const start = takeShared(4 * length);
  return start < 0 ? new Int32Array(length) : new Int32Array(shared, start, length);
}

/** So many zeros. Its `buffer` may hold other arrays too. */
export function float64s(length: number): Float64Array {
  const start = takeShared(8 * length);
  return start < 0 ? new Float64Array(length) : new Float64Array(shared, start, length);
}

/**
 * The memory of a large array starts 16 bytes past a line of the processor's cache. Leaving out the rest
 * of that line keeps the two children of a tree's node in one line.
 */
const LINE_REST = 48;

/** So many zeros, for the nodes of a tree. It shares its `buffer` with no other array. */
export function alignedFloat64s(length: number): Float64Array {
  if (8 * length <= Bytes.Shared) return new Float64Array(length);
  return new Float64Array(new ArrayBuffer(LINE_REST + 8 * length), LINE_REST);
}

/** A copy with twice the room. */
export function doubled<T extends Int32Array | Float64Array>(array: T): T {
  const larger = (array instanceof Int32Array ? int32s : float64s)(2 * array.length);
  larger.set(array);
  return larger as T;
}
