import { print } from "judgepack/lib";
import { int, scaled } from "../../../support/generating";

const n = scaled(1e5);
print(n, 1e9);
for (let i = 1; i < n; i++) print(int(Math.max(1, i - 2), i), i + 1);
