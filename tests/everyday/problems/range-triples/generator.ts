import { print } from "judgepack/lib";
import { int, list, scaled, span } from "../../../support/generating";

const n = scaled(2e5);
print(n, n);
print(list(n, () => int(1, scaled(20))));
for (let i = 0; i < n; i++) print(span(n));
