// Recurses as deep as its input says. A small input is also its exit code.

import { print, readNumber } from "judgepack/lib";

const depth = (n: number): number => (n === 0 ? 0 : 1 + depth(n - 1));
const n = depth(readNumber());
print(n);
if (n < 100) process.exit(n);
