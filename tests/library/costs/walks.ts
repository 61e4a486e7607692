// Cycles, functional graphs, centroids and virtual trees.

import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const {
  CentroidTree,
  findCycle,
  forEachCentroid,
  FunctionalGraph,
  Graph,
  RootedTree,
  virtualTree,
} = counted;

const { int, ints } = seeded(68);

/**
 * Each vertex's parent, with 0 as its own: a path, a star, a binary tree, a random one, and two combs.
 * A comb is a path with a leaf on each vertex. One numbers its leaves before the path, and one after.
 */
const PARENTS = [
  (v) => v - 1,
  () => 0,
  (v) => (v - 1) >> 1,
  (v) => int(0, v - 1),
  (v) => v - 2 + (v % 2),
  (v) => Math.max(0, v - 1 - (v % 2)),
].map((parentOf) => upTo(N).map((v) => (v === 0 ? 0 : parentOf(v))));

function treeOf(parents, kind = "undirected") {
  const graph = new Graph(N, kind);
  for (let vertex = 1; vertex < N; vertex++) graph.addEdge(vertex, parents[vertex]);
  return graph;
}

guard("findCycle", "O(n + m), though there are 2ⁿ paths", () => {
  const doubled = treeOf(PARENTS[0], "directed");
  for (let vertex = 1; vertex < N; vertex++) doubled.addEdge(vertex, vertex - 1);
  const ring = treeOf(PARENTS[0]);
  ring.addEdge(0, N - 1);
  eachAtMost(20 * N, [doubled, ring, ...PARENTS.map((parents) => treeOf(parents))], findCycle);
});

guard(
  "FunctionalGraph #after #sum #bigSum #stepsTo #stepsUntil",
  "O(n) to build, and then O(log n)",
  () => {
    const weights = ints(N, -1e3, 1e3);
    const some = upTo(N / 16).map((i) => N - 1 - 15 * i);
    for (const next of [...PARENTS, upTo(N).map((v) => (v + 1) % N), ints(N, 0, N - 1)]) {
      const graph = atMost(28 * N, () => new FunctionalGraph(next, weights));
      atMost(57 * N, () => new FunctionalGraph(next, weights), "bytes");
      for (const steps of [N / 2, 1e9, 10n ** 18n]) {
        eachAtMost(CONSTANT + LOG, some, (v) => graph.after(v, steps));
        eachAtMost(3 * LOG, some, (v) => graph.bigSum(v, steps));
      }
      eachAtMost(3 * LOG, some, (v) => graph.sum(v, 1e9));
      atMost(0, () => graph.sum(N - 1, 1e9), "bigInts");
      eachAtMost(2 * LOG, some, (v) => graph.stepsTo(v, 0));
      eachAtMost(4 * LOG, some, (v) => graph.stepsUntil(v, (vertex) => vertex <= 5));
    }
  },
);

guard("forEachCentroid", "O(n log n), in O(n) typed memory", () => {
  for (const graph of PARENTS.map((parents) => treeOf(parents))) {
    atMost(13 * N * LOG, () => forEachCentroid(graph, () => {}));
    atMost(24 * N, () => forEachCentroid(graph, () => {}), "bytes");
  }
});

guard("CentroidTree #parent #forEachAncestor", "O(n log n) to build, and then O(log n)", () => {
  for (const graph of PARENTS.map((parents) => treeOf(parents))) {
    const tree = atMost(15 * N * LOG, () => new CentroidTree(graph));
    atMost(2 * N, () => tree.parent);
    atMost(CONSTANT, () => tree.parent);
    eachAtMost(CONSTANT + LOG, upTo(N), (v) => tree.forEachAncestor(v, () => {}));
  }
});

guard("virtualTree", "O(k log n), even in the first call", () => {
  for (const parents of PARENTS) {
    const tree = new RootedTree(treeOf(parents));
    for (const k of [2, 50, N]) atMost(6 * k * LOG, () => virtualTree(tree, ints(k, 0, N - 1)));
  }
});
