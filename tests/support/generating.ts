// What the generators in tests/everyday/ and tests/plain/ share. Each is run with a seed, and a size from 1 to 100.

import { Random } from "judgepack/lib";

const [seed, size] = process.argv.slice(2).map(Number);
const random = new Random(seed);

/** A count that grows with the size, and is `full` at 100. */
export const scaled = (full: number): number => Math.ceil(full ** (size / 100));

/** An integer from `least` to `most`, both included. */
export const int = (least: number, most: number): number => random.int(least, most + 1);

export const list = <T>(count: number, item: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => item(index));

/** The two ends of a range within 1 to n. */
export const span = (n: number): number[] => [int(1, n), int(1, n)].sort((a, b) => a - b);

export const point = (): number[] => [int(-1e9, 1e9), int(-1e9, 1e9)];

export const word = (length: number, letters: string): string =>
  list(length, () => letters[int(0, letters.length - 1)]).join("");

export const shuffle = <T>(items: T[]): T[] => random.shuffle(items);
