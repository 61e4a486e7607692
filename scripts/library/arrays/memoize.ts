import { checkArguments } from "../checks";
import { type Tuple, TupleMap } from "../hashing/tuple-map";

/**
 * The same function, but run only once for each list of arguments. Those are booleans, or integers below
 * 2⁵³ in size. It must depend on nothing else that changes, so make a new one for each test case.
 * Expected amortised O(its count of arguments) more for each call.
 */
export function memoize<Key extends (number | boolean | undefined)[], V>(
  compute: (...key: Key) => V,
): (...key: Key) => V {
  checkArguments(arguments.length, 1, "memoize");
  const known = new TupleMap<V>();
  return (...given) => {
    // Only a default parameter is typed as undefined, and the map refuses a real one.
    const key = given as Tuple;
    let value = known.get(key);
    if (value === undefined && !known.has(key)) known.set(key, (value = compute(...given)));
    return value as V;
  };
}
