// In each network, vertex 0 is the source and vertex 1 is the sink.

import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, N } from "./guard";
import { atMost } from "./meter";

const { BipartiteMatching, MaxFlow, MinCostFlow } = counted;

const { int } = seeded(16);
const K = 1000;

function networkOf(Network, edges) {
  const network = new Network(1 + edges.reduce((most, [u, v]) => Math.max(most, u, v), 1));
  for (const edge of edges) network.addEdge(...edge);
  return network;
}

/** The edges from each of these vertices to the next. */
const along = (vertices, ...rest) => vertices.slice(1).map((v, i) => [vertices[i], v, ...rest]);
/** So many vertices, numbered from `first`. */
const from = (first, count) => upTo(count).map((i) => first + i);

/** Finds the maximum flow within `perEdge` steps for each edge, and returns it. */
function maxFlow(perEdge, edges) {
  const network = networkOf(MaxFlow, edges);
  return atMost(perEdge * edges.length, () => network.flow(0, 1));
}

function minCostFlow(perEdge, edges) {
  const network = networkOf(MinCostFlow, edges);
  return atMost(perEdge * edges.length, () => network.flow(0, 1));
}

guard(
  "Network #edge #edges MaxFlow#addEdge MinCostFlow#addEdge",
  "amortised O(1) for each edge",
  () => {
    for (const Network of [MaxFlow, MinCostFlow]) {
      const network = atMost(50, () => new Network(N));
      const amounts = Network === MaxFlow ? [1] : [1, 2];
      atMost(40 * N, () => upTo(N).forEach((v) => network.addEdge(0, v, ...amounts)));
      atMost(CONSTANT, () => network.edge(N - 1));
      atMost(7 * N, () => network.edges());
    }
  },
);

guard("MaxFlow#changeEdge #minCut", "O(1), and O(n + m)", () => {
  const network = networkOf(MaxFlow, along([0, ...from(2, K), 1], 1));
  atMost(CONSTANT, () => network.changeEdge(K, 0, 0));
  network.flow(0, 1);
  atMost(25 * K, () => network.minCut(0));
});

guard("MaxFlow#flow", "O((n + m)√m) if every capacity is 1", () => {
  // One path of each length, so that each takes a phase of its own.
  const edges = upTo(60).flatMap((i) => along([0, ...from(2 + (i * (i - 1)) / 2, i), 1], 1));
  expect(maxFlow(12 * Math.sqrt(edges.length), edges)).toBe(60);
});

describe("a phase of MaxFlow#flow", () => {
  test("fills every shortest path, and goes on from the arc where it left each vertex", () => {
    const edges = from(3, K).flatMap((middle) => along([0, middle, 2, 1], 1));
    expect(maxFlow(25, edges)).toBe(K);
  });

  test("leaves a dead end for good", () => {
    // Once the first edge is full, each of the 2ᵏ paths behind it leads nowhere.
    const chain = along([...from(2, K), 1], 5);
    expect(maxFlow(35, [[0, 2, 1], ...chain, ...chain])).toBe(1);
  });

  test("sends all that a path can carry at once", () => {
    const edges = [...along([0, 2, 3, 1], 1e15), [0, 3, 1e15], [2, 1, 1e15]];
    expect(maxFlow(30, edges)).toBe(2e15);
  });

  test("looks no further from the source than the sink is", () => {
    const farAway = upTo(K).map(() => [2, 3, 1]);
    const network = networkOf(MaxFlow, [[0, 1, 2], [0, 2, 1], ...farAway]);
    network.flow(0, 1, 1);
    expect(atMost(60, () => network.flow(0, 1, 1))).toBe(1);
  });
});

test("MaxFlow#flow takes at most n phases, whatever the capacities", () => {
  const n = 30;
  const edges = upTo(n * n).map((i) => [i % n, Math.floor(i / n), int(1, 2 ** int(1, 40))]);
  expect(maxFlow(2 * n, edges)).toBeGreaterThan(0);
});

guard("MinCostFlow#flow", "O(n + m log m) for each path", () => {
  const edges = from(2, 100).flatMap((middle) => along([0, middle, 1], 1e6, middle));
  const perEdge = 100 * 1.5 * Math.log2(edges.length);
  expect(minCostFlow(perEdge, edges).flow).toBe(100e6);
  const network = networkOf(MinCostFlow, edges);
  expect(atMost(perEdge * edges.length, () => network.slope(0, 1))).toHaveLength(101);
});

describe("MinCostFlow#flow", () => {
  test("leaves a vertex once in each search, though it is reached more cheaply n times", () => {
    const edges = from(3, K).flatMap((v) => [
      [v === 3 ? 0 : v - 1, v, 1, 1],
      [v, 2, 1, 4 * K - 2 * v],
      [2, 1, 1, 10 * K],
    ]);
    expect(minCostFlow(60, edges).flow).toBe(1);
  });

  test("sends all that a path can carry at once", () => {
    expect(minCostFlow(200, along([0, 2, 3, 1], 1e15, 1)).flow).toBe(1e15);
  });

  test("ends each search at the sink", () => {
    // Beside 100 cheap paths lies a dear one, with many edges that only the last search needs.
    const cheap = upTo(100).map((cost) => [0, 1, 1, cost]);
    const dear = [[0, 2, 1, K], ...upTo(4 * K).map(() => [2, 3, 1, 1])];
    expect(minCostFlow(35, [...cheap, ...dear]).flow).toBe(100);
  });

  test("takes O(nm) more only if a cost is negative", () => {
    // With the edges listed backwards, each round of Bellman and Ford's method settles one vertex.
    const path = (cost) => along([0, ...from(2, 200), 1], 1, cost).reverse();
    expect(minCostFlow(50, path(1)).cost).toBe(201);
    expect(minCostFlow(8 * 200, path(-1)).cost).toBe(-201);
  });
});

/** Finds the size of the largest matching within `perEdge` steps for each edge. */
function matchingSize(perEdge, edges) {
  const n = 1 + edges.reduce((most, edge) => Math.max(most, ...edge), 0);
  const matching = new BipartiteMatching(n, n);
  for (const edge of edges) matching.addEdge(...edge);
  return atMost(perEdge * edges.length, () => matching.solve()).size;
}

/** Each vertex first takes its neighbour's partner, and so the last must move them all back. */
const zigzag = (first, count) => [
  ...along(from(first, count)),
  ...from(first, count).map((v) => [v, v]),
];

guard("BipartiteMatching #addEdge", "amortised O(1)", () => {
  const matching = atMost(50, () => new BipartiteMatching(N, N));
  atMost(15 * N, () => upTo(N).forEach((v) => matching.addEdge(v, v)));
});

guard("BipartiteMatching#solve", "O(m√n), on paths of every length", () => {
  const edges = from(1, 60).flatMap((count) => zigzag((count * (count - 1)) / 2, count));
  expect(matchingSize(Math.sqrt(1830), edges)).toBe(1830);
});

describe("a phase of BipartiteMatching#solve", () => {
  test("switches many paths", () => {
    const edges = upTo(K).flatMap((i) => zigzag(3 * i, 3));
    expect(matchingSize(25, edges)).toBe(3 * K);
  });

  test("follows the levels, so that one long path does not use up the others' vertices", () => {
    // The first k left vertices take the only k right ones that the other k can have. A search that
    // ignored the levels would pass through all of them, and mend one in each phase.
    const k = 60;
    const edges = upTo(2 * k).flatMap((u) => upTo(u < k ? 2 * k : k).map((v) => [u, v]));
    expect(matchingSize(10, edges)).toBe(2 * k);
  });

  test("leaves a dead end for good", () => {
    // Each left vertex has its own partner, and two edges to the next one's. The last is left over.
    const chain = along(upTo(K));
    const edges = [...upTo(K).map((v) => [v, v]), ...chain, ...chain, [K, 0]];
    expect(matchingSize(20, edges)).toBe(K);
  });
});

guard(
  "minCostAssignment",
  "O(n²m) for the shorter side n, and O(nm) if the costs are equal",
  () => {
    const table = (height, width, cost) =>
      upTo(height).map((i) => upTo(width).map((j) => cost(i, j)));
    // In a multiplication table, each new row moves all the rows before it.
    const product = (i, j) => (i + 1) * (j + 1);
    for (const [n, m] of [
      [100, 100],
      [20, 1000],
    ]) {
      atMost(0.8 * n * n * m, () => counted.minCostAssignment(table(n, m, product)));
      atMost(0.8 * n * n * m, () => counted.minCostAssignment(table(m, n, product)));
      atMost(7 * n * m, () => counted.minCostAssignment(table(n, m, () => 5)));
    }
  },
);

test("minCostAssignment needs no long search if the rows of a square differ by constants", () => {
  const costs = upTo(100).map((i) => upTo(100).map((j) => i * i + j * j));
  atMost(8 * 100 * 100, () => counted.minCostAssignment(costs));
});
