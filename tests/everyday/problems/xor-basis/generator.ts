import { fromWords, print } from "judgepack/lib";
import { int, list, scaled } from "../../../support/generating";

const values = list(scaled(1e5) - 1, () => fromWords(int(0, 2 ** 28 - 1), int(0, 2 ** 32 - 1)));
print(values.length + 1);
// The last value cancels the others, so that every bit is left for the basis.
print(
  values,
  values.reduce((all, value) => all ^ value, 0n),
);
