// For each vertex of a tree, count the connected sets that hold it (AtCoder Educational DP V).
import { Graph, modular, print, readNumber, reroot } from "judgepack/lib";

function main(): void {
  const n = readNumber(),
    { mul } = modular(readNumber());
  const g = new Graph(n, "undirected");
  for (let i = 1; i < n; i++) g.addEdge(readNumber() - 1, readNumber() - 1);
  for (const x of reroot(g, { identity: 1, combine: mul, addEdge: (ways) => ways + 1 })) print(x);
}

main();
