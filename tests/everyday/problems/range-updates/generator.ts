import { print } from "judgepack/lib";
import { int, list, scaled, span } from "../../../support/generating";

const n = scaled(2e5);
print(n, n);
print(list(n, () => int(1, 1e6)));
for (const kind of list(n, () => int(1, 3))) print(kind, span(n), kind < 3 ? [int(1, 1e6)] : []);
