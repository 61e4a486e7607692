import { print } from "judgepack/lib";
import { point, scaled } from "../../../support/generating";

const m = scaled(1e5);
print(scaled(300), m);
print(point(), point(), point());
for (let i = 0; i < m; i++) print(point());
