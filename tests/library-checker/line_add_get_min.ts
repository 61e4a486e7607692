// https://judge.yosupo.jp/problem/line_add_get_min

import { LiChaoTree, print, readBigInt, readNumber } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const lines = new LiChaoTree(-1e9, 1e9 + 1);
for (let i = 0; i < n; i++) lines.addLine(readNumber(), readBigInt());
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) lines.addLine(readNumber(), readBigInt());
  else print(lines.bigQuery(readNumber()) ?? "none");
}
