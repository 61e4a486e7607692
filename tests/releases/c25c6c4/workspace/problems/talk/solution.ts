import { print, readNumber } from "judgepack/lib";

print(2 * readNumber());
