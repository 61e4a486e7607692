// https://judge.yosupo.jp/problem/frequency_table_of_tree_distance

import {
  convolution,
  exactConvolution,
  forEachCentroid,
  Graph,
  maxOf,
  print,
  readNumber,
  sumOf,
} from "judgepack/lib";

const graph = new Graph(readNumber(), "undirected");
for (let i = 1; i < graph.size; i++) graph.addEdge(readNumber(), readNumber());
const pairs = new Float64Array(graph.size);

/** Counts the paths between two groups of vertices, given how many each has at each depth. */
function addPaths(short: number[], long: number[]): void {
  if (short.length <= 64) {
    for (let i = 0; i < short.length; i++)
      for (let j = 0; j < long.length; j++) pairs[i + j] += short[i] * long[j];
    return;
  }
  const isSmall = sumOf(short) * maxOf(long) < 998244353;
  const product = isSmall ? convolution(short, long) : exactConvolution(short, long);
  for (let i = 0; i < product.length; i++) pairs[i] += Number(product[i]);
}

forEachCentroid(graph, ({ distances, start }) => {
  const branches: number[][] = [];
  for (let b = 1; b < start.length; b++) {
    const counts = [0, 1];
    for (let i = start[b - 1] + 1; i < start[b]; i++) {
      if (distances[i] === counts.length) counts.push(1);
      else counts[distances[i]]++;
    }
    branches.push(counts);
  }
  // From the shallowest up, each branch is paired with the centroid and the branches before it.
  let seen = [1];
  for (const counts of branches.sort((a, b) => a.length - b.length)) {
    addPaths(seen, counts);
    for (let depth = 0; depth < seen.length; depth++) counts[depth] += seen[depth];
    seen = counts;
  }
});
print(pairs.subarray(1));
