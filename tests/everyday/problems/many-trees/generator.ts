import { print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const sizes = list(scaled(2e5), () => int(2, 4));
print(sizes.length);
for (const n of sizes) {
  print(n);
  for (let i = 1; i < n; i++) print(int(1, i), i + 1);
}
