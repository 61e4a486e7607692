import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const n = scaled(50);
print(n, "999999999999999999");
for (let i = 0; i < n; i++) print(list(n, (j) => (i === j ? 0 : int(0, 1))));
