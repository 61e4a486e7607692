import { print } from "judgepack/lib";
import { scaled, word } from "../../../support/generating";

print(`9${word(scaled(11), "5678")}`);
