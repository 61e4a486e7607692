import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const n = scaled(300);
print(n, scaled(1e5));
print(list(n, () => int(0, 2000)));
