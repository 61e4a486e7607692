// https://judge.yosupo.jp/problem/sort_points_by_argument

import { print, readColumns, readNumber, sortByAngle } from "judgepack/lib";

const [xs, ys] = readColumns(readNumber(), 2);
for (const point of sortByAngle(xs, ys)) print(xs[point], ys[point]);
