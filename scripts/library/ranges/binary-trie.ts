import { checkArguments, checkIndex, checkInteger, checkNotEmpty } from "../checks";
import { bitOf, topBit } from "../int64/words";
import { doubled, int32s } from "../memory";
import { checkIterable, noItems } from "../given";

/** Where each part of a node lies. The first two are its children, by the value of its bit. */
const enum Part {
  Zero,
  One,
  Count,
  /** The bit in which the children differ, or -1 in a leaf. All values below share the higher bits. */
  Bit,
  /** The two words of one value below. */
  High,
  Low,
  Width,
}

function highOf(value: number): number {
  checkInteger(value, "a value", 0, undefined, "use a Trie of the digits from toString(2)");
  return (value / 4294967296) | 0;
}

/**
 * A multiset of integers in [0, 2⁵³), asked about their XORs with another. A chain of nodes with one
 * child is skipped, so each distinct value takes two nodes. Below, b is the bits of the largest value.
 */
export class BinaryTrie {
  /** The root's place is at [0], or 0 while there is none. Nodes are never removed. */
  private nodes = int32s(2 * Part.Width);
  private end: number = Part.Width;

  /** Starts with these values. O(n) calls of `add`. */
  constructor(values: Iterable<number> = noItems(arguments.length)) {
    checkArguments(arguments.length, 1, "BinaryTrie");
    checkIterable(values, "BinaryTrie");
    for (const value of values) this.add(value);
  }

  /** How many values it holds, counting repeats. O(1). */
  get size(): number {
    return this.nodes[this.nodes[0] + Part.Count];
  }

  /** How many times it holds a value. O(b). */
  count(value: number): number {
    const { nodes } = this;
    const high = highOf(value);
    let node = nodes[0];
    if (node === 0) return 0;
    while (nodes[node + Part.Bit] >= 0)
      node = nodes[node + bitOf(high, value | 0, nodes[node + Part.Bit])];
    return this.xorWith(node, high, value | 0) === 0 ? nodes[node + Part.Count] : 0;
  }

  /** Adds one copy of a value. Amortised O(b). */
  add(value: number): void {
    checkArguments(arguments.length, 1, "add");
    this.change(highOf(value), value | 0, 1);
  }

  /** Removes one copy of a value, and says whether there was one. O(b). */
  delete(value: number): boolean {
    if (this.count(value) === 0) return false;
    this.change(highOf(value), value | 0, -1);
    return true;
  }

  /** The least XOR of x with a value. The trie must not be empty. O(b). */
  minXor(x: number): number {
    checkNotEmpty(this.size, "trie");
    return this.kthXor(x, 0);
  }

  /** The greatest XOR of x with a value. The trie must not be empty. O(b). */
  maxXor(x: number): number {
    checkNotEmpty(this.size, "trie");
    return this.kthXor(x, this.size - 1);
  }

  /** The k-th least XOR of x with a value, for k in [0, size). O(b). */
  kthXor(x: number, k: number): number {
    const { nodes } = this;
    const high = highOf(x);
    checkIndex(k, this.size);
    let node = nodes[0];
    while (nodes[node + Part.Bit] >= 0) {
      const same = bitOf(high, x | 0, nodes[node + Part.Bit]);
      const count = nodes[nodes[node + same] + Part.Count];
      node = nodes[node + (k < count ? same : 1 - same)];
      if (k >= count) k -= count;
    }
    return this.xorWith(node, high, x | 0);
  }

  /** How many values have an XOR with x that is below the limit, which is in [0, 2⁵³). O(b). */
  countXorBelow(x: number, limit: number): number {
    const { nodes } = this;
    const limitHigh = highOf(limit);
    // This is the value whose XOR with x is the limit itself.
    const high = highOf(x) ^ limitHigh;
    const low = x ^ limit;
    let total = 0;
    for (let node = nodes[0]; node !== 0;) {
      const bit = nodes[node + Part.Bit];
      const parting = topBit(high ^ nodes[node + Part.High], low ^ nodes[node + Part.Low]);
      // Values that part from that one are below the limit if the limit has a 1 where they part.
      if (parting > bit)
        return total + bitOf(limitHigh, limit | 0, parting) * nodes[node + Part.Count];
      if (bit < 0) break;
      const side = bitOf(high, low, bit);
      total += bitOf(limitHigh, limit | 0, bit) * nodes[nodes[node + 1 - side] + Part.Count];
      node = nodes[node + side];
    }
    return total;
  }

  private xorWith(leaf: number, high: number, low: number): number {
    const { nodes } = this;
    return (nodes[leaf + Part.High] ^ high) * 4294967296 + ((nodes[leaf + Part.Low] ^ low) >>> 0);
  }

  private addNode(count: number, bit: number, high: number, low: number): number {
    const { nodes, end } = this;
    nodes[end + Part.Count] = count;
    nodes[end + Part.Bit] = bit;
    nodes[end + Part.High] = high;
    nodes[end + Part.Low] = low;
    this.end += Part.Width;
    return end;
  }

  /** Changes the counts on a value's path. A new value forks from the first node that it leaves. */
  private change(high: number, low: number, amount: number): void {
    if (this.end + 2 * Part.Width > this.nodes.length) this.nodes = doubled(this.nodes);
    const { nodes } = this;
    if (nodes[0] === 0) nodes[0] = this.addNode(0, -1, high, low);
    for (let link = 0; ;) {
      let node = nodes[link];
      const parting = topBit(high ^ nodes[node + Part.High], low ^ nodes[node + Part.Low]);
      if (parting > nodes[node + Part.Bit]) {
        const fork = this.addNode(nodes[node + Part.Count], parting, high, low);
        const side = bitOf(high, low, parting);
        nodes[fork + side] = this.addNode(0, -1, high, low);
        nodes[fork + 1 - side] = node;
        node = nodes[link] = fork;
      }
      nodes[node + Part.Count] += amount;
      if (nodes[node + Part.Bit] < 0) return;
      link = node + bitOf(high, low, nodes[node + Part.Bit]);
    }
  }
}
