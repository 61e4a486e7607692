import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const n = scaled(1e6);
print(n);
print(list(n, () => int(0, 1e9)));
