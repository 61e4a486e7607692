// A kernel is WebAssembly for a hot loop, mostly on four numbers at once. Each has plain code beside it that gives
// the same results, and its user asks for it like this:
//
//   process.env.JUDGEPACK_WASM === "off" ? undefined : useTheKernel()
//
// The build writes that variable's value in place, so a plain bundle drops the kernel and its callers.

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

// Only a browser's types declare this.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

const PAGE_BYTES = 65536;
/** Places in memory are passed as signed 32-bit integers. */
const MOST_BYTES = 2 ** 31;

export class Kernel<Calls> {
  /** Its functions, once `reserve` has succeeded. */
  calls!: Calls & { memory: Memory };
  private words = new Int32Array(0);
  /** It is never asked again for as many words as the engine has once refused. */
  private refused = MOST_BYTES / 4;

  constructor(private readonly base64: string) {}

  /**
   * Its memory, with at least so many words, or undefined if the engine refuses. The words keep
   * their values, but the array lasts only until the next call.
   */
  reserve(count: number): Int32Array | undefined {
    if (count >= this.refused) return undefined;
    if (count < this.words.length) return this.words;
    try {
      this.calls ??= new WebAssembly.Instance(
        new WebAssembly.Module(Buffer.from(this.base64, "base64")),
      ).exports as this["calls"];
      const { memory } = this.calls;
      memory.grow(Math.ceil((4 * (count + 1) - memory.buffer.byteLength) / PAGE_BYTES));
      return (this.words = new Int32Array(memory.buffer));
    } catch {
      // The engine has no vectors, or too little address space.
      this.refused = this.calls === undefined ? 0 : count;
      return undefined;
    }
  }
}
