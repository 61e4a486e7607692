import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { bfs, dijkstra, Graph, RootedTree, strongComponents, topologicalOrder, TwoSat } = counted;

const { int } = seeded(14);

function graphOf(edges, kind) {
  const graph = new Graph(N, kind);
  for (const edge of edges) graph.addEdge(...edge);
  return graph;
}

// Each has N vertices, and at most 2N edges.
const PATH = upTo(N - 1).map((i) => [i, i + 1]);
const STAR = upTo(N - 1).map((i) => [0, i + 1]);
const SHAPES = [
  PATH,
  STAR,
  PATH.map(([from, to]) => [to, from]),
  // Every edge is doubled, so there are 2ⁿ paths.
  [...PATH, ...PATH],
  // Every vertex also leads back to the first.
  [...PATH, ...STAR.map(([from, to]) => [to, from])],
  upTo(2 * N).map(() => [int(0, N - 1), int(0, N - 1)]),
];
const graphsOfAllShapes = () => SHAPES.map((edges) => graphOf(edges));

guard("Graph #addEdge #edgeCount #weight", "O(1), amortised for a new edge", () => {
  for (const weight of [1, 2]) {
    const graph = atMost(50, () => new Graph(N));
    atMost(18 * N, () => PATH.forEach(([from, to]) => graph.addEdge(from, to, weight)));
    atMost(CONSTANT, () => graph.weight(graph.edgeCount - 1));
  }
});

test("a Graph keeps no weights while they are all 1", () => {
  // An edge's two ends take 8 bytes, and the smaller arrays before the last take as many again.
  atMost(16 * N, () => graphOf(PATH), "bytes");
});

guard("Graph#adjacency #neighbours #forEachEdge", "the edges are sorted once, in O(n + m)", () => {
  for (const kind of ["directed", "undirected"]) {
    const graph = graphOf(STAR, kind);
    atMost(12 * N, () => graph.forEachEdge(1, () => {}));
    atMost(6 * N, () => graph.adjacency());
    atMost(14 * N, () => upTo(N).forEach((vertex) => graph.neighbours(vertex)));
    atMost(CONSTANT, () => [graph.adjacency(), graph.neighbours(0)]);
    atMost(CONSTANT, () => graph.forEachEdge(1, () => {}));
    atMost(4 * N, () => graph.forEachEdge(0, () => {}));
  }
});

guard("bfs topologicalOrder", "O(n + m)", () => {
  eachAtMost(28 * N, graphsOfAllShapes(), (graph) => bfs(graph, 0));
  eachAtMost(24 * N, graphsOfAllShapes(), topologicalOrder);
  const star = graphOf(STAR);
  atMost(26 * N, () => bfs(star, Array(N).fill(0)));
});

guard("ShortestPaths#pathTo", "O(its length)", () => {
  const { pathTo } = bfs(graphOf(PATH), 0);
  for (const vertex of [0, 100, N - 1]) atMost(CONSTANT + 3 * vertex, () => pathTo(vertex));
});

guard("dijkstra", "O(n + m log m), though one vertex is reached more cheaply n times", () => {
  // Each vertex of a path offers the hub a shorter way than the last did, and the hub has many edges.
  const hub = N / 2;
  const edges = upTo(hub - 1).flatMap((i) => [
    [i, i + 1, 1],
    [i, hub, 2 * (N - i)],
    [hub, hub + 1 + i, int(0, N)],
  ]);
  eachAtMost(7 * N * LOG, [graphOf(edges), ...graphsOfAllShapes()], (graph) => dijkstra(graph, 0));
});

guard("strongComponents Components#group #groups", "O(n + m), and O(n) to list them", () => {
  for (const graph of graphsOfAllShapes()) {
    const { count, group, groups } = atMost(25 * N, () => strongComponents(graph));
    atMost(10 * N, groups);
    atMost(CONSTANT + 3 * group(count - 1).length, () => group(count - 1));
  }
});

guard("TwoSat #addClause #solve", "amortised O(1) for a clause, and O(n + m) to solve", () => {
  const formula = atMost(50, () => new TwoSat(N));
  atMost(25 * N, () => PATH.forEach(([i, j]) => formula.addClause(i, false, j, true)));
  atMost(40 * N, () => formula.solve());
});

guard(
  "RootedTree #lca #distance #kthAncestor #kthOnPath #forEachRange #parent #parentEdge #depth #subtreeSize #order #position",
  "O(n) to build, and then O(log n)",
  () => {
    // A comb is a path with a leaf on each vertex. If a leaf is taken for the heavy child, the way to
    // the root crosses n / 2 heavy paths. The two combs list their leaves first and last.
    const comb = upTo(N - 1).map((i) => [i - (i % 2), i + 1]);
    const binary = upTo(N - 1).map((i) => [i >> 1, i + 1]);
    for (const edges of [PATH, STAR, comb, comb.toReversed(), binary]) {
      const graph = graphOf(edges, "undirected");
      const tree = atMost(45 * N, () => new RootedTree(graph));
      for (const name of ["parent", "parentEdge", "depth", "subtreeSize", "order", "position"]) {
        atMost(2 * N, () => tree[name]);
        atMost(CONSTANT, () => tree[name]);
      }
      eachAtMost(2.5 * LOG, upTo(N), (v) => tree.lca(v, N - 1 - (v >> 1)));
      eachAtMost(2.5 * LOG, upTo(N), (v) => tree.distance(0, v));
      eachAtMost(1.5 * LOG, upTo(N), (v) => tree.kthAncestor(v, tree.depth[v]));
      eachAtMost(4 * LOG, upTo(N), (v) => tree.kthOnPath(v, N - 1 - (v >> 1), v % 32));
      eachAtMost(5 * LOG, upTo(N), (v) => tree.forEachRange(v, N - 1 - (v >> 1), () => {}));
    }
  },
);

guard("Graph#from #to", "O(1)", () => {
  const graph = graphOf(PATH);
  atMost(CONSTANT, () => graph.from(N / 2) + graph.to(N / 2));
});

test("a tiny tree makes eight typed arrays, each small enough for V8's heap", () => {
  const build = () => {
    const graph = new Graph(4, "undirected");
    for (const child of [1, 2, 3]) graph.addEdge(0, child);
    return new RootedTree(graph);
  };
  atMost(64 + 8 * 16, build, "bytes");
  atMost(9, build, "objects");
});

guard("reroot diameter", "O(n)", () => {
  for (const edges of [PATH, STAR]) {
    const graph = graphOf(edges, "undirected");
    atMost(30 * N, () => counted.reroot(graph, { identity: 0, combine: Math.max }));
    atMost(26 * N, () => counted.diameter(graph));
  }
});

guard(
  "minimumSpanningTree bridges twoEdgeComponents cutVertices biconnectedComponents eulerTrail zeroOneBfs",
  "nearly O(n + m)",
  () => {
    const names = [
      "minimumSpanningTree",
      "bridges",
      "twoEdgeComponents",
      "cutVertices",
      "biconnectedComponents",
      "eulerTrail",
    ];
    for (const edges of SHAPES) {
      const graph = graphOf(
        edges.map((ends) => [...ends, int(0, 1)]),
        "undirected",
      );
      graph.adjacency();
      eachAtMost(75 * N, names, (name) => counted[name](graph));
      atMost(25 * N, () => counted.zeroOneBfs(graph, 0));
    }
  },
);

guard("bellmanFord floydWarshall", "O(n(n + m)), and O(n³ + m)", () => {
  const n = 64;
  for (const weight of [-1, 1]) {
    const graph = new Graph(n);
    for (const from of upTo(n))
      for (const to of upTo(n)) graph.addEdge(from, to, weight * (to - from) ** 2);
    atMost(5 * n ** 3, () => counted.bellmanFord(graph, 0));
    atMost(2 * n ** 3, () => counted.floydWarshall(graph));
  }
});
