import { checkArguments, checkIndex, checkInteger, checkSize } from "../checks";
import { int32s } from "../memory";

/** Union-find whose latest joins can be undone. */
export class RollbackDsu {
  /** An item's parent, or for the leader of a group, minus its size. Paths are never shortened. */
  private readonly parents: Int32Array;
  /** For each join: the leader that went under another, and its former entry in `parents`. */
  private readonly history: number[] = [];

  /** So many items, each alone. O(n). */
  constructor(n: number) {
    checkArguments(arguments.length, 1, "RollbackDsu");
    checkSize(n);
    this.parents = int32s(n).fill(-1);
  }

  /** How many groups there are. O(1). */
  get count(): number {
    return this.parents.length - this.snapshot();
  }

  /** The leader of an item's group. Items are in [0, n). O(log n). */
  find(item: number): number {
    const { parents } = this;
    checkIndex(item, parents.length);
    while (parents[item] >= 0) item = parents[item];
    return item;
  }

  /** Joins two items' groups, and says whether they were apart. O(log n). */
  union(a: number, b: number): boolean {
    const { parents } = this;
    const leaderA = this.find(a);
    const leaderB = this.find(b);
    if (leaderA === leaderB) return false;
    const smaller = parents[leaderA] > parents[leaderB] ? leaderA : leaderB;
    const larger = leaderA + leaderB - smaller;
    this.history.push(smaller, parents[smaller]);
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }

  /** Whether two items are in one group. O(log n). */
  same(a: number, b: number): boolean {
    return this.find(a) === this.find(b);
  }

  /** How many items an item's group has. O(log n). */
  sizeOf(item: number): number {
    return -this.parents[this.find(item)];
  }

  /** A mark for `rollback`: the count of joins that stand. O(1). */
  snapshot(): number {
    return this.history.length >> 1;
  }

  /** Undoes every join since the snapshot. Later snapshots lose their meaning. O(1) for each join. */
  rollback(snapshot: number): void {
    const { parents, history } = this;
    checkInteger(snapshot, "a snapshot", 0, this.snapshot());
    while (history.length > 2 * snapshot) {
      const entry = history.pop() as number;
      const leader = history.pop() as number;
      parents[parents[leader]] -= entry;
      parents[leader] = entry;
    }
  }
}
