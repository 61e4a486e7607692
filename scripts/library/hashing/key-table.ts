import { checkSafe } from "../checks";
import { int32s } from "../memory";

// Drawn anew in each run, so no input can be made whose keys collide. No result depends on them.
const SEED_A = (Math.random() * 4294967296) | 0;
const SEED_B = (Math.random() * 4294967296) | 0;
const SEED_C = (Math.random() * 4294967296) | 0;
const SEED_D = (Math.random() * 4294967296) | 0;

/** Spreads each bit of a word over all 32. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}

/** Each word of a key is scrambled with a seed of its own, so a change in one cannot undo another. */
export function hashOf(a: number, b: number): number {
  const upperA = typeof a === "number" && (a | 0) === a ? 0 : scramble(upperPart(a) ^ SEED_C);
  const upperB = typeof b === "number" && (b | 0) === b ? 0 : scramble(upperPart(b) ^ SEED_D);
  return (scramble(a ^ SEED_A) + scramble(b ^ SEED_B) + upperA + upperB) | 0;
}

function upperPart(key: number): number {
  checkSafe(key, "a key", "use BigIntMap, and for a pair, the ranks from compress");
  return Math.floor(key / 4294967296);
}

/**
 * Numbers each pair of integers from 0 up, in the order in which they come. The maps, sets and
 * counters keep their values by those numbers, and a single key is a pair that ends in 0.
 */
export class KeyTable {
  /** The two halves of each key, side by side. */
  private readonly keys: number[] = [];
  /**
   * A key lies in the first free slot from the one that its hash's low bits name. In those bits the
   * slot holds the key's number plus 1, and in the others the rest of the hash. A free slot is 0, and
   * at least half are free.
   */
  private slots = int32s(8);
  /**
   * Each key sets one of these bits, of which there are four for each slot. Most searches for an absent
   * key end here, in an eighth of the memory. A deleted key's bit stays, which only costs a search.
   */
  private marks = int32s(1);

  get size(): number {
    return this.keys.length >> 1;
  }

  /** The key's number, or -1. */
  find(a: number, b: number): number {
    const { slots, marks } = this;
    const hash = hashOf(a, b);
    if (((marks[(hash >>> 5) & (marks.length - 1)] >> hash) & 1) === 0) return -1;
    return (slots[this.seek(a, b, hash)] & (slots.length - 1)) - 1;
  }

  /** The key's number, which is the former size if the key is new. */
  add(a: number, b: number): number {
    const { slots, keys } = this;
    const hash = hashOf(a, b);
    const at = this.seek(a, b, hash);
    if (slots[at] !== 0) return (slots[at] & (slots.length - 1)) - 1;
    // Adding 0 turns -0 into 0.
    const size = keys.push(a + 0, b + 0) >> 1;
    this.fill(at, hash, size - 1);
    if (2 * size > slots.length) this.grow();
    return size - 1;
  }

  /** Removes a key, and returns its number or -1. The last key takes over that number. */
  delete(a: number, b: number): number {
    const { slots, keys } = this;
    const at = this.seek(a, b, hashOf(a, b));
    const index = (slots[at] & (slots.length - 1)) - 1;
    if (index < 0) return -1;
    this.free(at);
    const lastA = keys[keys.length - 2];
    const lastB = keys[keys.length - 1];
    if (index < this.size - 1) {
      const hash = hashOf(lastA, lastB);
      this.fill(this.seek(lastA, lastB, hash), hash, index);
      keys[2 * index] = lastA;
      keys[2 * index + 1] = lastB;
    }
    keys.pop();
    keys.pop();
    return index;
  }

  /** An array with an item for each key, in the order of their numbers. */
  list<T>(toItem: (a: number, b: number, index: number) => T): T[] {
    const { keys } = this;
    const items: T[] = [];
    for (let at = 0; at < keys.length; at += 2) items.push(toItem(keys[at], keys[at + 1], at >> 1));
    return items;
  }

  /** The slot that holds the key, or the free one in which it belongs. */
  private seek(a: number, b: number, hash: number): number {
    const { slots, keys } = this;
    const mask = slots.length - 1;
    let at = hash & mask;
    for (let slot; (slot = slots[at]) !== 0; at = (at + 1) & mask) {
      if (((slot ^ hash) & ~mask) !== 0) continue;
      if (keys[2 * (slot & mask) - 2] === a && keys[2 * (slot & mask) - 1] === b) break;
    }
    return at;
  }

  private fill(at: number, hash: number, index: number): void {
    const { slots, marks } = this;
    slots[at] = (hash & -slots.length) | (index + 1);
    marks[(hash >>> 5) & (marks.length - 1)] |= 1 << hash;
  }

  /** Moves back each later key whose search would otherwise stop at the hole. */
  private free(hole: number): void {
    const { slots, keys } = this;
    const mask = slots.length - 1;
    for (let at = (hole + 1) & mask; slots[at] !== 0; at = (at + 1) & mask) {
      const end = 2 * (slots[at] & mask);
      const home = hashOf(keys[end - 2], keys[end - 1]) & mask;
      if (((at - home) & mask) < ((at - hole) & mask)) continue;
      slots[hole] = slots[at];
      hole = at;
    }
    slots[hole] = 0;
  }

  private grow(): void {
    const { keys } = this;
    const slots = (this.slots = int32s(4 * this.slots.length));
    this.marks = int32s(slots.length >> 3);
    for (let index = 0; 2 * index < keys.length; index++) {
      const hash = hashOf(keys[2 * index], keys[2 * index + 1]);
      let at = hash & (slots.length - 1);
      while (slots[at] !== 0) at = (at + 1) & (slots.length - 1);
      this.fill(at, hash, index);
    }
  }
}
