// What a user gets back must map like an array. A typed array's own `map` would squeeze each new
// value into its own kind. In all else a result is a typed array, so its `sort` goes by value.

import { ascending, type Compare } from "./arrays/order";
import { checkIndex } from "./checks";

interface MapsToArray {
  map<T>(toItem: (value: number, index: number, list: ArrayLike<number>) => T, self?: unknown): T[];
}

/** An `Int32Array` whose `map` gives a plain array. */
export type Int32List = MapsToArray & Int32Array;

/** A `Float64Array` whose `map` gives a plain array. */
export type Float64List = MapsToArray & Float64Array;

type ToItem = (value: number, index: number, list: never) => unknown;

function replaceItem<T, List extends ArrayLike<T> & Record<number, T>>(
  list: List,
  index: number,
  value: T,
): List {
  const at = Math.trunc(index) + (index <= -1 ? list.length : 0);
  checkIndex(at, list.length);
  (list as Record<number, T>)[at] = value;
  return list;
}

/** What a result's `map` gives. Like the result, it sorts numbers by value and not as text. */
class Mapped<T> extends Array<T> {
  override sort(compare: Compare<T> = ascending): this {
    return super.sort(compare);
  }

  // The engine's own three would give a plain array.
  toReversed(): T[] {
    return this.slice().reverse();
  }

  toSorted(compare?: Compare<T>): T[] {
    return this.slice().sort(compare);
  }

  with(index: number, value: T): T[] {
    return replaceItem(this.slice(), index, value);
  }
}

/** TypeScript lets no subclass change what a method returns, so this returns `never`. */
function mapToArray(list: ArrayLike<number>, toItem: ToItem, self: unknown): never {
  const items: unknown[] = [];
  for (let i = 0; i < list.length; i++) items.push(toItem.call(self, list[i], i, list as never));
  return Object.setPrototypeOf(items, Mapped.prototype) as never;
}

class Int32Result extends Int32Array {
  // The engine's own three would give a plain typed array.
  toReversed(): this {
    return this.slice().reverse() as this;
  }

  toSorted(compare?: Compare<number>): this {
    return this.slice().sort(compare) as this;
  }

  with(index: number, value: number): this {
    return replaceItem(this.slice(), index, value) as this;
  }

  override map(toItem: ToItem, self?: unknown): never {
    return mapToArray(this, toItem, self);
  }
}

class Float64Result extends Float64Array {
  toReversed(): this {
    return this.slice().reverse() as this;
  }

  toSorted(compare?: Compare<number>): this {
    return this.slice().sort(compare) as this;
  }

  with(index: number, value: number): this {
    return replaceItem(this.slice(), index, value) as this;
  }

  override map(toItem: ToItem, self?: unknown): never {
    return mapToArray(this, toItem, self);
  }
}

/** The same memory, so it must be nobody else's. */
export function toInt32List(values: Int32Array): Int32List {
  return new Int32Result(values.buffer as ArrayBuffer, values.byteOffset, values.length);
}

export function toFloat64List(values: Float64Array): Float64List {
  return new Float64Result(values.buffer as ArrayBuffer, values.byteOffset, values.length);
}

/** For an array that the library goes on reading. */
export function copyAsList(values: Int32Array): Int32List {
  return new Int32Result(values);
}
