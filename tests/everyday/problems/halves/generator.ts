import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const n = scaled(40);
const most = scaled(1e8);
print(n, Math.ceil((n * most) / 4));
print(list(n, () => int(1, most)));
