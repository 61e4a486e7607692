import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const n = scaled(2e5);
print(n, n);
print(list(n, () => int(1, 1e9)));
for (let i = 2; i <= n; i++) print(i, i >> 1);
for (let i = 0; i < n; i++)
  print(int(0, 9) > 0 ? [2, int(1, n), int(1, n)] : [1, int(1, n), int(1, 1e9)]);
