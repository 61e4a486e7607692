import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const n = scaled(1000);
print(n);
print(list(n, () => list(n, () => "ab"[int(0, 1)]).join("")));
