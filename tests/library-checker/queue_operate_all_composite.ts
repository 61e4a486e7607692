// https://judge.yosupo.jp/problem/queue_operate_all_composite

import { FoldQueue, modular, print, readNumber } from "judgepack/lib";

const { add, mul } = modular(998244353);
// An item is the function x → ax + b.
const queue = new FoldQueue({
  identity: { a: 1, b: 0 },
  combine: (f, g) => ({ a: mul(f.a, g.a), b: add(mul(f.b, g.a), g.b) }),
});
for (let queries = readNumber(); queries > 0; queries--) {
  const kind = readNumber();
  if (kind === 0) queue.push({ a: readNumber(), b: readNumber() });
  else if (kind === 1) queue.pop();
  else {
    const { a, b } = queue.query();
    print(add(mul(a, readNumber()), b));
  }
}
