// https://judge.yosupo.jp/problem/cartesian_tree

import { cartesianTree, print, readInt32Array, readNumber } from "judgepack/lib";

const { root, parent } = cartesianTree(readInt32Array(readNumber()));
parent[root] = root;
print(parent);
