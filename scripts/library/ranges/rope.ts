import { checkArguments, checkIndex, checkRange } from "../checks";
import { doubled, int32s } from "../memory";
import { checkIterable, ifOmitted, noItems } from "../given";
import { checkMonoid, type Monoid } from "./monoid";

/** A node is known by where its parts start in `links`. Node 0 stands for none. */
const enum Link {
  Left,
  Right,
  Size,
  /** 1 if the two children have yet to be reversed. This node itself has been. */
  IsReversed,
  Width,
}

/** The same place in `values` holds a node's item, and its subtree's items combined from each end. */
const enum Value {
  Item,
  Forward,
  Backward,
}

/** The nodes of splay trees. An object for each node would take several times as long. */
class Forest<T> {
  links = int32s(4 * Link.Width);
  readonly values: T[] = [];
  /** Nodes that were deleted, and can be used again. */
  readonly spare: number[] = [];
  private end: number = Link.Width;
  /** The links that `splay` has followed. */
  private readonly path: number[] = [];

  constructor(private readonly combine: Monoid<T>["combine"] | undefined) {}

  addNode(item: T): number {
    const node = this.spare.pop() ?? (this.end += Link.Width) - Link.Width;
    if (node === this.links.length) this.links = doubled(this.links);
    while (this.values.length < this.end) this.values.push(item);
    this.values[node + Value.Item] = item;
    this.links[node + Link.IsReversed] = 0;
    return node;
  }

  /** Gives a node these children, and returns it. */
  attach(left: number, node: number, right: number): number {
    this.links[node + Link.Left] = left;
    this.links[node + Link.Right] = right;
    return this.refresh(node);
  }

  build(items: T[], from: number, to: number): number {
    if (from === to) return 0;
    const middle = (from + to) >> 1;
    const left = this.build(items, from, middle);
    return this.attach(left, this.addNode(items[middle]), this.build(items, middle + 1, to));
  }

  flip(node: number): number {
    if (node === 0) return 0;
    const { links, values } = this;
    const left = links[node + Link.Left];
    links[node + Link.Left] = links[node + Link.Right];
    links[node + Link.Right] = left;
    links[node + Link.IsReversed] ^= 1;
    const forward = values[node + Value.Forward];
    values[node + Value.Forward] = values[node + Value.Backward];
    values[node + Value.Backward] = forward;
    return node;
  }

  /** Passes on a pending reversal, so that the children can be read. Returns the left one's size. */
  open(node: number): number {
    const { links } = this;
    if (links[node + Link.IsReversed] === 1) {
      links[node + Link.IsReversed] = 0;
      for (let side = 0; side < 2; side++) this.flip(links[node + side]);
    }
    return links[links[node + Link.Left] + Link.Size];
  }

  /**
   * Makes the item at `index` the root of its tree, and returns its node. Two steps down the same way
   * are folded into one, which about halves the depth of the path and so pays for long ones.
   */
  splay(node: number, index: number): number {
    const { links, path } = this;
    let depth = 0;
    for (let before; (before = this.open(node)) !== index;) {
      const side = index > before ? Link.Right : Link.Left;
      if (side === Link.Right) index -= before + 1;
      const child = links[node + side];
      before = this.open(child);
      if (side === Link.Right ? index > before : index < before) {
        if (side === Link.Right) index -= before + 1;
        links[node + side] = links[child + 1 - side];
        links[child + 1 - side] = this.refresh(node);
        node = child;
      }
      path[depth++] = node + side;
      node = links[node + side];
    }
    // From the lowest up, each node that was passed goes under the new root.
    while (depth > 0) {
      const link = path[--depth];
      const side = link & 1;
      links[link] = links[node + 1 - side];
      links[node + 1 - side] = this.refresh(link - side);
    }
    return this.refresh(node);
  }

  /** Recomputes a node from its children, and returns it. */
  refresh(node: number): number {
    const { links, values, combine } = this;
    const left = links[node + Link.Left];
    const right = links[node + Link.Right];
    links[node + Link.Size] = links[left + Link.Size] + 1 + links[right + Link.Size];
    if (combine === undefined) return node;
    let forward = values[node + Value.Item];
    let backward = forward;
    if (left !== 0) {
      forward = combine(values[left + Value.Forward], forward);
      backward = combine(backward, values[left + Value.Backward]);
    }
    if (right !== 0) {
      forward = combine(forward, values[right + Value.Forward]);
      backward = combine(values[right + Value.Backward], backward);
    }
    values[node + Value.Forward] = forward;
    values[node + Value.Backward] = backward;
    return node;
  }
}

/** Ropes that can be joined share their nodes. They are found by their `combine`, or else by `Rope`. */
const forests = /* @__PURE__ */ new WeakMap<object, unknown>();

/**
 * A list that can be cut, joined and reversed anywhere. Ropes with one `combine`, or with none, share
 * their memory. `delete` frees an item's share for the next, and dropping a whole rope does not.
 */
export class Rope<T = number> {
  private readonly forest: Forest<T>;
  private root: number;

  /** Starts with these items. `query` needs the monoid. O(n). */
  constructor(
    items: Iterable<T> = noItems(arguments.length),
    private readonly monoid?: Monoid<T>,
  ) {
    checkArguments(arguments.length, 2, "Rope");
    checkIterable(items, "Rope");
    if (monoid !== undefined) checkMonoid(monoid);
    const key = monoid?.combine ?? Rope;
    if (!forests.has(key)) forests.set(key, new Forest(monoid?.combine));
    this.forest = forests.get(key) as Forest<T>;
    const list = [...items];
    this.root = this.forest.build(list, 0, list.length);
  }

  /** How many items it holds. O(1). */
  get size(): number {
    return this.forest.links[this.root + Link.Size];
  }

  /** The item at `index`, in [0, size). Amortised O(log n). */
  get(index: number): T {
    return this.forest.values[this.lift(index) + Value.Item];
  }

  /** Replaces the item at `index`, in [0, size). Amortised O(log n). */
  set(index: number, item: T): void {
    this.forest.values[this.lift(index) + Value.Item] = item;
    this.forest.refresh(this.root);
  }

  /** Puts an item before `index`, in [0, size]. Amortised O(log n). */
  insert(index: number, item: T): void {
    this.replace(index, index, () => this.forest.attach(0, this.forest.addNode(item), 0));
  }

  /** Removes and returns the item at `index`, in [0, size). Amortised O(log n). */
  delete(index: number): T {
    const item = this.get(index);
    this.forest.spare.push(this.replace(index, index + 1, () => 0));
    return item;
  }

  /** Reverses [from, to); by default, everything. Amortised O(log n). */
  reverse(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): void {
    this.replace(from, to, (part) => this.forest.flip(part));
  }

  /** Removes the items from `index` on, and returns them as a new rope. Amortised O(log n). */
  split(index: number): Rope<T> {
    checkRange(index, index, this.size);
    const tail = new Rope<T>([], this.monoid);
    tail.root = this.replace(index, this.size, () => 0);
    return tail;
  }

  /** Moves to the end all the items of another rope with the same `combine`. Amortised O(log n). */
  append(other: Rope<T>): void {
    if (other === this) throw new RangeError("a rope cannot be appended to itself");
    if (other.forest !== this.forest)
      throw new TypeError("append takes a rope with the same monoid. For one item, use insert");
    this.replace(this.size, this.size, () => other.root);
    other.root = 0;
  }

  /** The items in [from, to), combined from left to right; by default, all. Amortised O(log n). */
  query(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): T {
    if (this.monoid === undefined)
      throw new TypeError("query needs a rope that was given a monoid");
    const part = this.replace(from, to, (same) => same);
    return part === 0 ? this.monoid.identity : this.forest.values[part + Value.Forward];
  }

  /** The items, in order. O(n). */
  toArray(): T[] {
    checkArguments(arguments.length, 0, "toArray", "slice its result");
    const { links, values } = this.forest;
    const items: T[] = [];
    const waiting: number[] = [];
    for (let node = this.root; node !== 0 || waiting.length > 0; node = links[node + Link.Right]) {
      for (; node !== 0; node = links[node + Link.Left]) {
        this.forest.open(node);
        waiting.push(node);
      }
      node = waiting.pop() as number;
      items.push(values[node + Value.Item]);
    }
    return items;
  }

  [Symbol.iterator](): IterableIterator<T> {
    return this.toArray().values();
  }

  private lift(index: number): number {
    checkIndex(index, this.size);
    return (this.root = this.forest.splay(this.root, index));
  }

  /**
   * Lifts the two neighbours of [from, to), which leaves the range as one subtree. Puts in its place
   * what `change` makes of it, and returns the subtree.
   */
  private replace(from: number, to: number, change: (part: number) => number): number {
    const { forest, root, size } = this;
    checkRange(from, to, size);
    const after = to < size ? forest.splay(root, to) : 0;
    const head = after === 0 ? root : forest.links[after + Link.Left];
    const before = from > 0 ? forest.splay(head, from - 1) : 0;
    const part = before === 0 ? head : forest.links[before + Link.Right];
    let top = change(part);
    if (before !== 0) top = forest.attach(forest.links[before + Link.Left], before, top);
    if (after !== 0) top = forest.attach(top, after, forest.links[after + Link.Right]);
    this.root = top;
    return part;
  }
}
