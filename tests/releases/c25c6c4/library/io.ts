import { debug, fixed, flush, hasMore, print, readBigInt, readFloat64Array } from "judgepack/lib";
import { readInt32Array, readLine, readNumber, readNumbers, readWord } from "judgepack/lib";

const count: number = readNumber();
const numbers: number[] = readNumbers(count);
const integers: Int32Array = readInt32Array(count);
const decimals: Float64Array = readFloat64Array(count);
const large: bigint = readBigInt();
const word: string = readWord();
const line: string = readLine();
debug("this goes to standard error", numbers);
print(numbers, integers, decimals);
flush();
print(large + 1n, word, [line, 1n]);
print();
const third: string = fixed(1 / 3, 4);
print(third, fixed(-0.001, 2));
for (let more: boolean = hasMore(); more; more = hasMore()) print(readWord());
