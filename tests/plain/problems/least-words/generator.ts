import { print } from "judgepack/lib";
import { int, scaled, word } from "../../../support/generating";

const count = scaled(3e5);
print(count);
for (let i = 0; i < count; i++) print(word(33, "abcdefghijklmnopqrstuvwxyz"), int(0, 20));
