import { checkArguments, checkChangeable, checkInteger, checkSafe, exact } from "../checks";
import { ifOmitted } from "../given";

const WIDER = "join two draws with fromWords";

/** Random numbers that one seed repeats on every engine. They are not fit for secrets. */
export class Random {
  /** The state of Doty-Humphrey's "small fast counting" generator. Its last word is the counter. */
  private readonly state = new Int32Array(4);

  /** The seed is an integer below 2⁵³ in size. Without one, each run differs. O(1). */
  constructor(seed: number = ifOmitted(arguments.length, 1, Math.floor(Math.random() * 2 ** 53))) {
    checkArguments(arguments.length, 1, "Random");
    checkSafe(seed, "a seed", "take its remainder by 2 ** 53");
    this.state.set([0, seed, Math.floor(seed / 2 ** 32), 1]);
    // Near seeds start with near states, and these rounds drive them apart.
    for (let round = 0; round < 15; round++) this.word();
  }

  /** An integer in [from, to), each as likely as the next. There must be 1 to 2⁵³. Expected O(1). */
  int(from: number, to: number): number {
    checkSafe(from, "the start", WIDER);
    checkInteger(to, "the end", -9007199254740991, 2 ** 53, WIDER);
    if (from >= to) throw new RangeError(`the range [${from}, ${to}) is empty`);
    const count = exact(to - from - 1, WIDER) + 1;
    const isWide = count > 4294967296;
    // Each result gets an equal share of the draws, and a draw past the last share is made again.
    const total = isWide ? 2 ** 53 : 4294967296;
    const limit = total - (total % count);
    for (;;) {
      const draw = isWide ? this.bits53() : this.word() >>> 0;
      if (draw < limit) return from + (draw % count);
    }
  }

  /** A number in [0, 1). O(1). */
  float(): number {
    checkArguments(arguments.length, 0, "float", "scale its result");
    return this.bits53() / 2 ** 53;
  }

  /** Puts the items in a random order, in place, and returns them. Expected O(n). */
  shuffle<T extends { [index: number]: unknown; length: number }>(items: T): T {
    checkChangeable(items);
    for (let i = items.length - 1; i > 0; i--) {
      const other = this.int(0, i + 1);
      const item = items[i];
      items[i] = items[other];
      items[other] = item;
    }
    return items;
  }

  private bits53(): number {
    return (this.word() >>> 11) * 4294967296 + (this.word() >>> 0);
  }

  private word(): number {
    const { state } = this;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result;
  }
}
