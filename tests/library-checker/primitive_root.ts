// https://judge.yosupo.jp/problem/primitive_root

import { primitiveRoot, print, readBigInt, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) print(primitiveRoot(readBigInt()));
