import { print, readNumber } from "judgepack/lib";
import { add } from "../../parts/add";

print(add(readNumber(), readNumber()));
