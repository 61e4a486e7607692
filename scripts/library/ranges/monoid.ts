/** How values combine. */
export interface Monoid<T> {
  /** Associative, and it must not change its arguments. */
  combine: (left: T, right: T) => T;
  /** Combining with it changes nothing. */
  identity: T;
}

/** With no identity, every padded range would be combined with undefined. */
export function checkMonoid(monoid: { combine: unknown }): void {
  if (typeof monoid?.combine !== "function" || !("identity" in monoid))
    throw new TypeError("expected the operation as { identity, combine }");
}
