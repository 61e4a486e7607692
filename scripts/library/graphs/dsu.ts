import { checkArguments, checkIndex, checkSize } from "../checks";

/** Union-find: the items 0 to n − 1, in groups that can be joined. */
export class Dsu {
  /** An item's parent, or for the leader of a group, minus its size. */
  private readonly parents: Int32Array;
  private groupCount: number;

  /** So many items, each alone. O(n). */
  constructor(n: number) {
    checkArguments(arguments.length, 1, "Dsu");
    checkSize(n);
    this.parents = new Int32Array(n).fill(-1);
    this.groupCount = n;
  }

  /** How many groups there are. O(1). */
  get count(): number {
    return this.groupCount;
  }

  /** The leader of an item's group. Items are in [0, n). Amortised O(α(n)). */
  find(item: number): number {
    const { parents } = this;
    checkIndex(item, parents.length);
    for (let parent = parents[item]; parent >= 0; parent = parents[item]) {
      const grandparent = parents[parent];
      // Pointing each item at its grandparent halves the path for the next search.
      item = parents[item] = grandparent < 0 ? parent : grandparent;
    }
    return item;
  }

  /** Joins two items' groups, and says whether they were apart. Amortised O(α(n)). */
  union(a: number, b: number): boolean {
    const { parents } = this;
    a = this.find(a);
    b = this.find(b);
    if (a === b) return false;
    const larger = parents[a] <= parents[b] ? a : b;
    const smaller = a + b - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    this.groupCount--;
    return true;
  }

  /** Whether two items are in one group. Amortised O(α(n)). */
  same(a: number, b: number): boolean {
    return this.find(a) === this.find(b);
  }

  /** How many items an item's group has. Amortised O(α(n)). */
  sizeOf(item: number): number {
    return -this.parents[this.find(item)];
  }

  /** Every group, each in rising order, and ordered by their first items. O(n). */
  groups(): number[][] {
    checkArguments(arguments.length, 0, "groups");
    const groups: number[][] = [];
    const places = new Int32Array(this.parents.length).fill(-1);
    for (let item = 0; item < places.length; item++) {
      const leader = this.find(item);
      if (places[leader] < 0) places[leader] = groups.push([]) - 1;
      groups[places[leader]].push(item);
    }
    return groups;
  }
}
