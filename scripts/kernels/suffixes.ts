// The suffix array, by the induced sorting that library/strings/suffix-array.ts explains. It uses no
// vectors: its gain is that its dozen loops run at speed from their first turn.
//
// An array is the place of its first 32-bit word, in bytes. Each level of the recursion takes its
// arrays from the memory at `free`.

function get(array: i32, index: i32): i32 {
  return load<i32>(array + (index << 2));
}

function put(array: i32, index: i32, value: i32): void {
  store<i32>(array + (index << 2), value);
}

/** Turns each code into its double, plus 1 if its suffix is rising. Returns how many codes there can be. */
function markRising(codes: i32, length: i32): i32 {
  let largest = 0;
  for (let i = length - 1, next = -2; i >= 0; i--) {
    const code = get(codes, i);
    largest = max(largest, code);
    put(codes, i, (next = 2 * code + i32(2 * code < next)));
  }
  return largest + 1;
}

function findBuckets(buckets: i32, kinds: i32, marked: i32, length: i32): void {
  memory.fill(buckets, 0, 4 * (kinds + 1));
  for (let i = 0; i < length; i++) {
    const next = (get(marked, i) >> 1) + 1;
    put(buckets, next, get(buckets, next) + 1);
  }
  for (let code = 0; code < kinds; code++)
    put(buckets, code + 1, get(buckets, code + 1) + get(buckets, code));
}

/** 1 or 0. The word before the first must be odd. */
function isValley(marked: i32, at: i32): i32 {
  return get(marked, at) & ~get(marked, at - 1) & 1;
}

/** Lists the valleys in the order of `places`, or from left to right if that is 0, and counts them. */
function pickValleys(valleys: i32, marked: i32, length: i32, places: i32): i32 {
  let count = 0;
  for (let i = 0; i < length; i++) {
    const at = places === 0 ? i : get(places, i);
    put(valleys, count, at);
    count += isValley(marked, at);
  }
  return count;
}

function placeFirst(order: i32, starts: i32, code: i32, suffix: i32): void {
  const at = get(starts, code);
  put(starts, code, at + 1);
  put(order, at, suffix);
}

function placeLast(order: i32, ends: i32, code: i32, suffix: i32): void {
  const at = get(ends, code) - 1;
  put(ends, code, at);
  put(order, at, suffix);
}

/** Fills `order` with every suffix, sorted as far as the valleys are. It works on a copy of the buckets. */
function induce(
  order: i32,
  marked: i32,
  length: i32,
  buckets: i32,
  kinds: i32,
  valleys: i32,
  count: i32,
): void {
  const cursors = buckets + 4 * (kinds + 1);
  memory.fill(order, 0, 4 * length);
  memory.copy(cursors, buckets + 4, 4 * kinds);
  for (let i = count - 1; i >= 0; i--)
    placeLast(order, cursors, get(marked, get(valleys, i)) >> 1, get(valleys, i));
  memory.copy(cursors, buckets, 4 * kinds);
  placeFirst(order, cursors, get(marked, length - 1) >> 1, length - 1);
  for (let i = 0; i < length; i++) {
    const before = get(order, i) - 1;
    const mark = get(marked, before);
    if ((mark & 1) === 0) placeFirst(order, cursors, mark >> 1, before);
  }
  memory.copy(cursors, buckets + 4, 4 * kinds);
  for (let i = length - 1; i >= 0; i--) {
    const before = get(order, i) - 1;
    const mark = get(marked, before);
    if (before >= 0 && (mark & 1) === 1) placeLast(order, cursors, mark >> 1, before);
  }
}

function isSameStretch(marked: i32, length: i32, a: i32, b: i32): bool {
  for (let i = 0; max(a, b) + i < length && get(marked, a + i) === get(marked, b + i); i++)
    if (i > 0 && isValley(marked, a + i) === 1) return true;
  return false;
}

/** Numbers the distinct stretches, at half of each valley's place, and returns how many there are. */
function nameValleys(names: i32, marked: i32, length: i32, sorted: i32, count: i32): i32 {
  let name = 0;
  for (let i = 0; i < count; i++) {
    if (i > 0 && !isSameStretch(marked, length, get(sorted, i - 1), get(sorted, i))) name++;
    put(names, get(sorted, i) >> 1, name);
  }
  return name + 1;
}

/**
 * Writes to `order` the suffixes of two or more codes, which it overwrites, as it does the word before
 * them. From `free` on it takes at most twice the largest code, four words for each code, and 256 more.
 */
export function sortSuffixes(order: i32, codes: i32, length: i32, free: i32): void {
  put(codes, -1, 1);
  const kinds = markRising(codes, length);
  const buckets = free;
  findBuckets(buckets, kinds, codes, length);
  const valleys = buckets + 4 * (2 * kinds + 1);
  const count = pickValleys(valleys, codes, length, 0);
  induce(order, codes, length, buckets, kinds, valleys, count);
  if (count < 2) return;
  const sorted = valleys + 4 * (count + 1);
  pickValleys(sorted, codes, length, order);
  // Until the last step, `order` is free to hold the names, and then the order of the valleys.
  if (nameValleys(order, codes, length, sorted, count) < count) {
    for (let i = 0; i < count; i++) put(sorted, i, get(order, get(valleys, i) >> 1));
    sortSuffixes(order, sorted, count, sorted + 4 * (count + 1));
    for (let i = 0; i < count; i++) put(sorted, i, get(valleys, get(order, i)));
  }
  induce(order, codes, length, buckets, kinds, sorted, count);
}
