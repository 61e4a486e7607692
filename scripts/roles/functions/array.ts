import * as fc from "fast-check";

/**
 * fast-check never drops the end of an array that has a `minLength`, so `[culprit, 0]` is as far
 * as it gets. This tries dropping the last item once everything else has been tried.
 */
class TrimmedArray<T> extends fc.Arbitrary<T[]> {
  constructor(
    private readonly source: fc.Arbitrary<T[]>,
    private readonly minLength: number,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<T[]> {
    return this.source.generate(random, bias);
  }

  canShrinkWithoutContext(value: unknown): value is T[] {
    return this.source.canShrinkWithoutContext(value);
  }

  shrink(items: T[], context: unknown): fc.Stream<fc.Value<T[]>> {
    const shrinks = this.source.shrink(items, context);
    if (items.length <= this.minLength) return shrinks;
    return shrinks.join(fc.Stream.of(new fc.Value(items.slice(0, -1), undefined)));
  }
}

/** `fc.array`, as generators get it. */
export function array<T>(
  item: fc.Arbitrary<T>,
  constraints: fc.ArrayConstraints = {},
): fc.Arbitrary<T[]> {
  return new TrimmedArray(fc.array(item, constraints), constraints.minLength ?? 0);
}
