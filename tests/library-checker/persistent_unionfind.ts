// https://judge.yosupo.jp/problem/persistent_unionfind

import { Graph, print, readColumns, readNumber, RollbackDsu, RootedTree } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const [kinds, bases, us, vs] = readColumns(queries, 4);
// Query i is vertex i + 1 of a tree of versions, whose root is the graph with no edges.
const versions = new Graph(queries + 1);
for (let i = 0; i < queries; i++) versions.addEdge(bases[i] + 1, i + 1);
const { order } = new RootedTree(versions);
const dsu = new RollbackDsu(n);
const snapshots = new Int32Array(queries + 1);
const answers = new Int32Array(queries);
for (let at = 1; at <= queries; at++) {
  const i = order[at] - 1;
  dsu.rollback(snapshots[bases[i] + 1]);
  if (kinds[i] === 0) dsu.union(us[i], vs[i]);
  else answers[i] = dsu.same(us[i], vs[i]) ? 1 : 0;
  snapshots[i + 1] = dsu.snapshot();
}
for (let i = 0; i < queries; i++) if (kinds[i] === 1) print(answers[i]);
