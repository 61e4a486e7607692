import * as fc from "fast-check";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { withFinalNewline } from "../../base/text";
import type { InputGenerator } from "../../base/types";
import { array } from "./array";
import { grid } from "./grid";

/** The first few numbers from neighbouring seeds are alike, so they are thrown away. */
function seededRandom(seed: number): fc.Random {
  const random = new fc.Random(xoroshiro128plus(seed));
  for (let i = 0; i < 16; i++) random.nextInt();
  return random;
}

function asInput({ value }: fc.Value<unknown>): string {
  if (typeof value === "string") return withFinalNewline(value);
  throw new Error("a shape must make strings; end it with .map(...) to write the input as text");
}

/** Draws inputs from a problem's generator, and offers smaller forms of the one drawn last. */
export class InputSource {
  private readonly shapes: Record<string, fc.Arbitrary<string>>;
  private shape!: fc.Arbitrary<string>;
  private candidate!: fc.Value<string>;
  private candidates: Iterator<fc.Value<string>, unknown> = fc.Stream.nil();

  constructor(generator: InputGenerator) {
    this.shapes = generator({ fc: { ...fc, array }, grid });
    const shapes = Object.values(this.shapes ?? {});
    if (shapes.length === 0 || !shapes.every((shape) => shape instanceof fc.Arbitrary)) {
      throw new Error("it must return an object of named fast-check arbitraries");
    }
  }

  names(): string[] {
    return Object.keys(this.shapes);
  }

  draw(name: string, seed: number, isFair = false): string {
    this.shape = this.shapes[name];
    // On odd seeds fast-check leans towards the ends of its ranges, where bugs gather.
    this.candidate = this.shape.generate(
      seededRandom(seed),
      seed % 2 === 1 && !isFair ? 3 : undefined,
    );
    return asInput(this.candidate);
  }

  /** The next smaller input. With `descend` it comes from the last one given, not its parent. */
  shrink(descend: boolean): string | null {
    if (descend) this.candidates = this.shape.shrink(this.candidate.value_, this.candidate.context);
    const next = this.candidates.next();
    if (next.done) return null;
    this.candidate = next.value;
    return asInput(this.candidate);
  }
}
