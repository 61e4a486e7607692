import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const n = scaled(19);
print(n);
for (let i = 0; i < n; i++) print(list(n, () => int(1, 1e6)));
