// Node 18 has these two of ES2023's array methods, and not the others.

interface FindLast<T> {
  findLast(predicate: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(predicate: (value: T, index: number) => unknown): number;
}

interface Array<T> extends FindLast<T> {}
interface ReadonlyArray<T> extends FindLast<T> {}
interface Uint8Array extends FindLast<number> {}
interface Int32Array extends FindLast<number> {}
interface Uint32Array extends FindLast<number> {}
interface Float64Array extends FindLast<number> {}
