import {
  bfs,
  BipartiteMatching,
  dijkstra,
  Graph,
  MaxFlow,
  MinCostFlow,
  RootedTree,
  strongComponents,
  topologicalOrder,
  TwoSat,
} from "../../scripts/library";
import { same, seeded, sum, upTo } from "../support/random";

const { int, ints, pick } = seeded(4);
const MAX = Number.MAX_SAFE_INTEGER;
const randomEdges = (n, count, min, max) =>
  n === 0 ? [] : upTo(count).map(() => [...ints(2, 0, n - 1), int(min, max)]);

function withEdges(graph, edges) {
  for (const edge of edges) graph.addEdge(...edge);
  return graph;
}

/** Floyd and Warshall's distances. */
function allDistances(n, edges) {
  const d = upTo(n).map((i) => upTo(n).map((j) => (i === j ? 0 : Infinity)));
  for (const [u, v, w] of edges) d[u][v] = Math.min(d[u][v], w);
  for (const k of upTo(n))
    for (const i of upTo(n))
      for (const j of upTo(n)) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
  return d;
}

test.each(["directed", "undirected"])(
  "a %s Graph lists its edges, and bfs and dijkstra find shortest paths",
  (kind) => {
    for (let step = 0; step < 300; step++) {
      const n = int(0, 9);
      const edges = randomEdges(n, int(0, 25), 0, pick([1, 5, 2 ** 49]));
      const graph = withEdges(new Graph(n, kind), edges);
      const arcs = edges.flatMap(([u, v, w], e) => [
        [u, v, w, e],
        ...(kind === "directed" ? [] : [[v, u, w, e]]),
      ]);
      for (const u of upTo(n)) {
        const seen = [];
        graph.forEachEdge(u, (...edge) => seen.push([u, ...edge]));
        same(
          [seen, graph.neighbours(u)],
          [arcs.filter(([from]) => from === u), seen.map((arc) => arc[1])],
        );
      }
      const sources = n === 0 ? [] : ints(int(1, 2), 0, n - 1);
      for (const [search, costs] of [
        [dijkstra, arcs],
        [bfs, arcs.map(([u, v]) => [u, v, 1])],
      ]) {
        const d = allDistances(n, costs);
        const expected = upTo(n).map((v) => Math.min(...sources.map((s) => d[s][v])));
        const { distance, order, pathTo } = search(
          graph,
          sources.length === 1 ? sources[0] : sources,
        );
        same(
          [distance, [...order].map((v) => distance[v])],
          [expected, expected.filter(Number.isFinite).sort((a, b) => a - b)],
        );
        for (const v of upTo(n)) {
          const path = pathTo(v);
          const cost = (u, next) =>
            Math.min(...costs.filter(([a, b]) => a === u && b === next).map((arc) => arc[2]));
          same(
            path && [
              sources.includes(path[0]),
              path.at(-1),
              sum(path.slice(1).map((next, i) => cost(path[i], next))),
            ],
            expected[v] < Infinity ? [true, v, expected[v]] : undefined,
          );
        }
      }
    }
  },
);

test("a Graph lists an edge that is added after a search", () => {
  const graph = withEdges(new Graph(3), [[0, 1]]);
  same(graph.neighbours(0), [1]);
  graph.addEdge(0, 2);
  same(graph.neighbours(0), [1, 2]);
});

test("strongComponents and topologicalOrder agree with reachability", () => {
  for (let step = 0; step < 1000; step++) {
    const n = int(0, 9);
    const edges = randomEdges(n, int(0, 2 * n), 1, 1);
    const [graph, d] = [withEdges(new Graph(n), edges), allDistances(n, edges)];
    const { count, component, group, groups } = strongComponents(graph);
    same(upTo(count).map(group), groups());
    expect(() => group(count)).toThrow(`index ${count} is outside`);
    for (const u of upTo(n))
      same(
        groups()[component[u]],
        upTo(n).filter((v) => d[u][v] + d[v][u] < Infinity),
      );
    same(
      [count, edges.every(([u, v]) => component[u] <= component[v])],
      [new Set(component).size, true],
    );
    const order = topologicalOrder(graph);
    same(
      order && [new Set(order).size, edges.every(([u, v]) => order.indexOf(u) < order.indexOf(v))],
      edges.some(([u, v]) => d[v][u] < Infinity) ? undefined : [n, true],
    );
  }
});

test("TwoSat agrees with trying everything", () => {
  for (let step = 0; step < 500; step++) {
    const n = int(0, 6);
    const clauses = randomEdges(n, int(0, 3 * n), 0, 3).map(([i, j, bits]) => [
      i,
      bits > 1,
      j,
      bits % 2 === 1,
    ]);
    const formula = new TwoSat(n);
    for (const clause of clauses) formula.addClause(...clause);
    const meets = (values) => clauses.every(([i, a, j, b]) => values[i] === a || values[j] === b);
    const values = formula.solve();
    same(
      values ? meets(values) : "none",
      upTo(1 << n).some((bits) => meets(upTo(n).map((i) => ((bits >> i) & 1) === 1))) || "none",
    );
  }
});

function expectFlow(network, n, amount) {
  const edges = network.edges();
  const out = (v) => sum(edges.map(({ from, to, flow }) => flow * ((from === v) - (to === v))));
  same(
    [upTo(n).map(out), edges.every(({ flow, capacity }) => flow >= 0 && flow <= capacity)],
    [upTo(n).map((v) => (v === 0 ? amount : v === 1 ? 0 - amount : 0)), true],
  );
}

test("MaxFlow equals the least cut", () => {
  for (let step = 0; step < 500; step++) {
    const n = int(2, 7);
    const edges = randomEdges(n, int(0, 25), 0, pick([1, 9, 2 ** 47]));
    const network = withEdges(new MaxFlow(n), edges);
    if (edges.length > 0) network.changeEdge(0, (edges[0][2] = int(0, 9)), 0);
    const cut = (isNear) =>
      sum(edges.filter(([u, v]) => isNear(u) && !isNear(v)).map((edge) => edge[2]));
    const least = Math.min(
      ...upTo(1 << (n - 2)).map((bits) => cut((v) => ((4 * bits + 1) >> v) & 1)),
    );
    const limit = int(0, 5);
    same(
      [network.flow(0, 1, limit), network.flow(0, 1)],
      [Math.min(least, limit), Math.max(0, least - limit)],
    );
    const near = network.minCut(0);
    same([cut((v) => near[v]), near[0], near[1]], [least, true, false]);
    expectFlow(network, n, least);
  }
});

test("a flow is the same whichever vertices are the source and the sink", () => {
  for (let step = 0; step < 300; step++) {
    const n = int(2, 7);
    const edges = randomEdges(n, int(0, 15), 0, 3).map((edge) => [...edge, int(0, 5)]);
    // Every vertex is renamed by adding `shift`, modulo n.
    const [plain, renamed] = [0, int(1, n - 1)].map((shift) => {
      const name = (v) => (v + shift) % n;
      const moved = edges.map(([u, v, ...rest]) => [name(u), name(v), ...rest]);
      const network = withEdges(
        new MaxFlow(n),
        moved.map((edge) => edge.slice(0, 3)),
      );
      const flow = network.flow(name(0), name(1));
      const near = network.minCut(name(0));
      const corners = withEdges(new MinCostFlow(n), moved).slope(name(0), name(1));
      return [flow, upTo(n).map((v) => near[name(v)]), corners];
    });
    same(renamed, plain);
  }
});

test("an edge's flow that passes 2^53 over several calls is an error, and can be reset", () => {
  const network = withEdges(new MaxFlow(2), [[0, 1, Infinity]]);
  same([network.flow(0, 1, MAX), network.edge(0).flow, network.flow(0, 1, 2)], [MAX, MAX, 2]);
  expect(() => network.edge(0)).toThrow("past 2^53");
  network.changeEdge(0, 5, 2);
  same(network.edge(0), { from: 0, to: 1, capacity: 5, flow: 2 });
});

test("MinCostFlow agrees with trying every flow", () => {
  for (let step = 0; step < 300; step++) {
    const n = int(2, 4);
    // Heights make some costs negative, and no cycle.
    const heights = ints(n, 0, 5);
    const edges = randomEdges(n, int(0, 7), 0, 2).map(([u, v, capacity]) => [
      pick([u, u, 0]),
      pick([v, v, 1]),
      capacity,
    ]);
    for (const edge of edges) edge.push(int(0, 4) + heights[edge[0]] - heights[edge[1]]);
    const cheapest = [];
    (function tryAll(e, excess, cost) {
      if (e === edges.length && excess[0] >= 0 && excess.slice(2).every((x) => x === 0))
        cheapest[excess[0]] = Math.min(cheapest[excess[0]] ?? Infinity, cost);
      if (e === edges.length) return;
      const [u, v, capacity, price] = edges[e];
      for (const f of upTo(capacity + 1))
        tryAll(
          e + 1,
          excess.map((x, w) => x + f * ((w === u) - (w === v))),
          cost + f * price,
        );
    })(0, Array(n).fill(0), 0);
    const corners = cheapest
      .map((cost, flow) => ({ flow, cost }))
      .filter(({ flow, cost }) => cheapest[flow - 1] + cheapest[flow + 1] !== 2 * cost);
    same(withEdges(new MinCostFlow(n), edges).slope(0, 1), corners);
    const network = withEdges(new MinCostFlow(n), edges);
    const [first, rest] = [network.flow(0, 1, 1), network.flow(0, 1)];
    same([first.cost, first.cost + rest.cost], [cheapest[1] ?? 0, cheapest.at(-1)]);
    expectFlow(network, n, cheapest.length - 1);
  }
});

test("BipartiteMatching agrees with the maximum flow", () => {
  for (let step = 0; step < 500; step++) {
    const [l, r] = ints(2, 0, 15);
    const edges = l && r ? upTo(int(0, 35)).map(() => [int(0, l - 1), int(0, r - 1)]) : [];
    const { size, rightOf, leftOf } = withEdges(new BipartiteMatching(l, r), edges).solve();
    const arcs = [
      ...upTo(l).map((u) => [0, 2 + u]),
      ...upTo(r).map((v) => [2 + l + v, 1]),
      ...edges.map(([u, v]) => [2 + u, 2 + l + v]),
    ];
    const pairs = new Set(
      edges.filter(([u, v]) => rightOf[u] === v && leftOf[v] === u).map(String),
    );
    const most = withEdges(
      new MaxFlow(2 + l + r),
      arcs.map((arc) => [...arc, 1]),
    ).flow(0, 1);
    same(
      [size, pairs.size, rightOf.filter((v) => v >= 0).length, leftOf.filter((u) => u >= 0).length],
      Array(4).fill(most),
    );
  }
});

test("RootedTree agrees with walking up", () => {
  for (let step = 0; step < 100; step++) {
    const [n, reach] = [int(1, 25), pick([2, 25])];
    const edges = upTo(n - 1).map((i) => [i + 1, int(Math.max(0, i - reach), i)]);
    const [graph, root] = [withEdges(new Graph(n, "undirected"), edges), int(0, n - 1)];
    const [tree, { pathTo }] = [new RootedTree(graph, root), bfs(graph, root)];
    for (const a of upTo(n)) {
      const below = upTo(n).filter((v) => pathTo(v).includes(a));
      same(
        tree.order
          .slice(tree.position[a], tree.position[a] + tree.subtreeSize[a])
          .sort((x, y) => x - y),
        below,
      );
      for (const b of upTo(n)) {
        const shared = pathTo(a).filter((v) => pathTo(b).includes(v));
        same(
          [tree.lca(a, b), tree.distance(a, b), tree.kthAncestor(a, b)],
          [
            shared.at(-1),
            pathTo(a).length + pathTo(b).length - 2 * shared.length,
            pathTo(a).at(-1 - b),
          ],
        );
      }
    }
  }
});

test("nothing recurses along a long path", () => {
  const n = 50_000;
  const path = upTo(n - 1).map((i) => [i, i + 1, 1]);
  const graph = withEdges(new Graph(n), path);
  const chain = withEdges(
    new BipartiteMatching(n, n),
    [...path, ...upTo(n).map((i) => [i, i])].map(([u, v]) => [u, v]),
  );
  const formula = new TwoSat(n);
  for (const [i, j] of path) formula.addClause(i, false, j, true);
  expect([
    strongComponents(graph).count,
    new RootedTree(graph).distance(0, n - 1),
    withEdges(new MaxFlow(n), path).flow(0, n - 1),
    chain.solve().size,
    bfs(graph, 0).pathTo(n - 1).length,
    dijkstra(graph, 0).distance[n - 1],
    topologicalOrder(graph).length,
    withEdges(
      new MinCostFlow(n),
      path.map((edge) => [...edge, 1]),
    ).flow(0, n - 1).cost,
    formula.solve().length,
  ]).toStrictEqual([n, n - 1, 1, n, n, n - 1, n, n - 1, n]);
});

test.each([
  [() => new Graph(2).addEdge(0, 2), /index 2/],
  [() => dijkstra(withEdges(new Graph(2), [[0, 1, -1]]), 0), /weight -1/],
  [
    () =>
      dijkstra(
        withEdges(new Graph(3), [
          [0, 1, MAX],
          [1, 2, 1],
        ]),
        0,
      ),
    /past 2\^53/,
  ],
  [() => new RootedTree(new Graph(2)), /not a tree/],
  [() => new MaxFlow(2).flow(0, 0), /must differ/],
  [() => new MaxFlow(2).addEdge(0, 1, -1), /a capacity/],
  [() => new MaxFlow(2).minCut(2), /the source must be an integer from 0 to 1/],
  [() => withEdges(new MaxFlow(2), [[0, 1, 1]]).changeEdge(1, 1, 0), /index 1/],
  [() => withEdges(new MaxFlow(2), [[0, 1, 1]]).changeEdge(0, -1, 0), /a capacity must/],
  [() => withEdges(new MaxFlow(2), [[0, 1, 1]]).changeEdge(0, 1, 2), /a flow must/],
  [() => withEdges(new MaxFlow(2), [[0, 1, Infinity]]).flow(0, 1), /no bound/],
  [
    () =>
      withEdges(new MaxFlow(2), [
        [0, 1, MAX],
        [0, 1, 1],
      ]).flow(0, 1),
    /past 2\^53/,
  ],
  [() => withEdges(new MinCostFlow(2), [[0, 1, 2 ** 30, 2 ** 30]]).flow(0, 1), /past 2\^53/],
  [
    () =>
      withEdges(new MinCostFlow(2), [
        [0, 1, 1, -2],
        [1, 0, 1, 1],
      ]).flow(0, 1),
    /negative cost/,
  ],
])("%s is an error", (call, message) => expect(call).toThrow(message));

test("minCut refuses a flow that is not the maximum", () => {
  const network = new MaxFlow(2);
  network.addEdge(0, 1, 2);
  expect(() => network.minCut(0)).toThrow("needs a maximum flow");
  network.flow(0, 1, 1);
  expect(() => network.minCut(0)).toThrow("needs a maximum flow");
  network.flow(0, 1, 1);
  expect(network.minCut(0)).toEqual([true, false]);
});
