import { print } from "judgepack/lib";
import { point, scaled } from "../../../support/generating";

const n = Math.max(3, scaled(2e5));
print(n);
for (let i = 0; i < n; i++) print(point());
