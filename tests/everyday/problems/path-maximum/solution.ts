// Set a vertex of a tree, and find the largest value on a path (CSES 2134).
import { Graph, MinMaxTree, print, readInt32Array, readNumber, RootedTree } from "judgepack/lib";

function main(): void {
  const n = readNumber(),
    q = readNumber(),
    v = readInt32Array(n),
    g = new Graph(n, "undirected");
  for (let i = 1; i < n; i++) g.addEdge(readNumber() - 1, readNumber() - 1);
  const tree = new RootedTree(g);
  const values = new MinMaxTree(tree.order.map((u) => v[u]));
  const out: number[] = [];
  for (let i = 0; i < q; i++) {
    const t = readNumber(),
      a = readNumber() - 1,
      b = readNumber();
    if (t == 1) values.set(tree.position[a], b);
    else {
      let r = 0;
      tree.forEachRange(a, b - 1, (from, to) => (r = Math.max(r, values.max(from, to))));
      out.push(r);
    }
  }
  print(out);
}

main();
