import { checkArguments, checkIndex, checkSafe, checkSize, exact } from "../checks";
import { float64s, int32s } from "../memory";
import { type Modular, modular } from "../numbers/modular";
import { ifOmitted } from "../given";

/**
 * Union-find over unknown integers x[0] to x[n − 1], of which differences become known. With a
 * modulus, from 1 to 2³¹ − 1, they are remainders; 2 gives parity. Without one, every difference must
 * be below 2⁵³ in size.
 */
export class WeightedDsu {
  /** An item's parent, or for the leader of a group, minus its size. */
  private readonly parents: Int32Array;
  /** An item's unknown less its parent's. It is 0 for a leader. */
  private readonly offsets: Float64Array;
  private readonly arithmetic: Modular | undefined;
  private groupCount: number;

  /** So many items, each alone. O(n). */
  constructor(n: number, modulus: number | undefined = ifOmitted(arguments.length, 2, undefined)) {
    checkArguments(arguments.length, 2, "WeightedDsu");
    checkSize(n);
    this.parents = int32s(n).fill(-1);
    this.offsets = float64s(n);
    this.arithmetic = modulus === undefined ? undefined : modular(modulus);
    this.groupCount = n;
  }

  /** How many groups there are. O(1). */
  get count(): number {
    return this.groupCount;
  }

  /** The leader of an item's group. Items are in [0, n). Amortised O(α(n)). */
  find(item: number): number {
    checkIndex(item, this.parents.length);
    return this.attach(item);
  }

  /** How many items an item's group has. Amortised O(α(n)). */
  sizeOf(item: number): number {
    return -this.parents[this.find(item)];
  }

  /** x[a] − x[b], or undefined if they are in different groups. Amortised O(α(n)). */
  difference(a: number, b: number): number | undefined {
    if (this.find(a) !== this.find(b)) return undefined;
    return this.plus(this.offsets[a], -this.offsets[b]);
  }

  /**
   * Records that x[a] − x[b] is `difference`. If that contradicts what is known, it changes nothing
   * and returns false. Amortised O(α(n)).
   */
  relate(a: number, b: number, difference: number): boolean {
    const { parents, offsets } = this;
    checkSafe(difference, "a difference", REMEDY);
    const leaderA = this.find(a);
    const leaderB = this.find(b);
    const given = this.arithmetic?.reduce(difference) ?? difference;
    if (leaderA === leaderB) return this.plus(offsets[a], -offsets[b]) === given;
    // In this order each partial result is a true difference, and so is within the limit.
    const gap = this.plus(this.plus(given, -offsets[a]), offsets[b]);
    const isALarger = parents[leaderA] <= parents[leaderB];
    const larger = isALarger ? leaderA : leaderB;
    const smaller = isALarger ? leaderB : leaderA;
    offsets[smaller] = isALarger ? this.plus(0, -gap) : gap;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    this.groupCount--;
    return true;
  }

  /** Hangs an item straight from its leader. Joining by size keeps this under 32 calls deep. */
  private attach(item: number): number {
    const { parents, offsets } = this;
    const parent = parents[item];
    if (parent < 0) return item;
    const leader = this.attach(parent);
    offsets[item] = this.plus(offsets[item], offsets[parent]);
    return (parents[item] = leader);
  }

  /** With a modulus, `a` is a remainder, and `b` is one or its negative. */
  private plus(a: number, b: number): number {
    const sum = a + b + 0;
    if (this.arithmetic === undefined) return exact(sum, REMEDY);
    const { modulus } = this.arithmetic;
    return sum < 0 ? sum + modulus : sum < modulus ? sum : sum - modulus;
  }
}

const REMEDY = "keep one WeightedDsu for each of three primes, and join their results with crt";
