// For each of 200,000 tiny trees, sum the sizes of its subtrees.
import { Graph, print, readNumber, RootedTree, sumOf } from "judgepack/lib";

function main(): void {
  for (let t = readNumber(); t--;) {
    const n = readNumber(),
      g = new Graph(n, "undirected");
    for (let i = 1; i < n; i++) g.addEdge(readNumber() - 1, readNumber() - 1);
    print(sumOf(new RootedTree(g).subtreeSize));
  }
}

main();
