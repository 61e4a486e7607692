import { print } from "judgepack/lib";
import { int, scaled, span } from "../../../support/generating";

const n = scaled(4e5);
print(n, 125 * n);
for (let i = 0; i < n; i++) {
  const [start, last] = span(1e9 - 1);
  print(start, last + 1, int(1, 1000));
}
