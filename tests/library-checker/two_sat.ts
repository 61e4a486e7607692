// https://judge.yosupo.jp/problem/two_sat

import { print, readNumber, readWord, TwoSat } from "judgepack/lib";

readWord();
readWord();
const formula = new TwoSat(readNumber());
for (let clauses = readNumber(); clauses > 0; clauses--) {
  const a = readNumber();
  const b = readNumber();
  readNumber();
  formula.addClause(Math.abs(a) - 1, a > 0, Math.abs(b) - 1, b > 0);
}
const values = formula.solve();
print(values ? "s SATISFIABLE" : "s UNSATISFIABLE");
if (values) {
  const literals = values.map((isTrue, i) => (isTrue ? i + 1 : -i - 1));
  print("v", literals, 0);
}
