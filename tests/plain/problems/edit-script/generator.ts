import { print } from "judgepack/lib";
import { scaled, word } from "../../../support/generating";

print(word(scaled(5000), "acgt"));
print(word(scaled(5000), "acgt"));
