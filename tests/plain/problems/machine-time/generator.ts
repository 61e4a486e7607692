import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const n = scaled(5e5);
print(n, 1e9);
print(list(n, () => int(1e8, 1e9)));
