import { print } from "judgepack/lib";
import { int, list, scaled, shuffle } from "../../../support/generating";

const n = scaled(3e5);
// Each vertex hangs from one of the five before it, so the tree is deep. Their numbers hide that.
const labels = [1, ...shuffle(list(n - 1, (i) => i + 2))];
const edges = list(n - 1, (i) => [labels[int(Math.max(0, i - 4), i)], labels[i + 1], int(1, 1e4)]);
print(n);
for (const edge of shuffle(edges)) print(edge);
