// https://judge.yosupo.jp/problem/deque

import { Deque, print, readNumber } from "judgepack/lib";

const deque = new Deque();
for (let queries = readNumber(); queries > 0; queries--) {
  const kind = readNumber();
  if (kind === 0) deque.pushFront(readNumber());
  else if (kind === 1) deque.pushBack(readNumber());
  else if (kind === 2) deque.popFront();
  else if (kind === 3) deque.popBack();
  else print(deque.get(readNumber()));
}
