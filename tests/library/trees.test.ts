import { bfs, diameter, Graph, reroot, RootedTree } from "../../scripts/library";
import { same, seeded, sum, upTo } from "../support/random";

const { int, pick } = seeded(26);

/** A tree whose vertices, edges and ends come in any order. */
function randomTree(least = 1) {
  const [n, reach] = [int(1, pick([4, 40])), pick([1, 3, 99])];
  const shuffled = (items) =>
    items
      .map((item) => [int(0, 1e9), item])
      .sort((a, b) => a[0] - b[0])
      .map((pair) => pair[1]);
  const names = shuffled(upTo(n));
  const graph = new Graph(n, "undirected");
  for (const i of shuffled(upTo(n).slice(1)))
    graph.addEdge(
      ...shuffled([names[i], names[int(Math.max(0, i - reach), i - 1)]]),
      int(least, 9),
    );
  return graph;
}

const edgeBetween = (graph, a, b) =>
  upTo(graph.edgeCount).find((edge) =>
    [a, b].every((end) => end === graph.from(edge) || end === graph.to(edge)),
  );
const edgesOf = (graph, path) =>
  path.slice(1).map((vertex, i) => edgeBetween(graph, path[i], vertex));

test("ranges and jumps follow the path between two vertices", () => {
  for (let step = 0; step < 2000; step++) {
    const graph = randomTree();
    const [root, a, b] = upTo(3).map(() => int(0, graph.size - 1));
    const [tree, path] = [new RootedTree(graph, root), bfs(graph, a).pathTo(b)];
    function walk(items) {
      const vertices = [];
      const visit = (from, to, isUp) => {
        same(from < to, true);
        const run = tree.order.slice(from, to);
        vertices.push(...(isUp ? run.reverse() : run));
      };
      tree.forEachRange(a, b, visit, items);
      return vertices;
    }
    same(walk(), path);
    same(
      walk("edges").map((vertex) => tree.parentEdge[vertex]),
      edgesOf(graph, path),
    );
    same(
      upTo(path.length + 1).map((steps) => tree.kthOnPath(a, b, steps)),
      [...path, undefined],
    );
    same(tree.parentEdge[root], -1);
  }
});

test("a tree's order puts the last of the largest children first, and the others in reverse", () => {
  for (let step = 0; step < 300; step++) {
    const graph = randomTree();
    const { order, subtreeSize } = new RootedTree(graph);
    function expected(vertex, parent) {
      const children = [...graph.neighbours(vertex)].filter((next) => next !== parent).reverse();
      const heavy = children.find((child) =>
        children.every((other) => subtreeSize[other] <= subtreeSize[child]),
      );
      return [
        vertex,
        ...children
          .sort((p, q) => (q === heavy) - (p === heavy))
          .flatMap((child) => expected(child, vertex)),
      ];
    }
    same(order, expected(0, -1));
  }
});

test("reroot agrees with starting afresh from each root", () => {
  // A value spells out its whole subtree.
  const rules = {
    identity: [],
    combine: (a, b) => [...a, ...b].sort(),
    addEdge: ([text], edge, child, parent) => [`${child}-${edge}-${parent}:${text}`],
    addVertex: (children, vertex) => [`${vertex}(${children})`],
  };
  for (let step = 0; step < 200; step++) {
    const graph = randomTree();
    function value(vertex, parent) {
      const children = [];
      graph.forEachEdge(vertex, (next, _, edge) => {
        if (next !== parent)
          children.push(...rules.addEdge(value(next, vertex), edge, next, vertex));
      });
      return rules.addVertex(children.sort(), vertex);
    }
    same(
      reroot(graph, rules),
      upTo(graph.size).map((root) => value(root, -1)),
    );
    const count = (part) =>
      reroot(graph, { identity: 0, combine: (a, b) => a + b, [part]: (x) => x + 1 });
    same([count("addVertex")[0], count("addEdge").at(-1)], [graph.size, graph.size - 1]);
  }
});

test.each([1, -9])("a diameter is as long as any path, with weights from %i", (least) => {
  for (let step = 0; step < 60; step++) {
    const graph = randomTree(least);
    const weigh = (path) => sum(edgesOf(graph, path).map((edge) => graph.weight(edge)));
    const lengths = upTo(graph.size).flatMap((a) =>
      upTo(a + 1)
        .map(bfs(graph, a).pathTo)
        .map(weigh),
    );
    const { length, path } = diameter(graph);
    same(
      [length, weigh(path), path],
      [Math.max(...lengths), length, bfs(graph, path[0]).pathTo(path.at(-1))],
    );
  }
});

test("a graph of n − 1 edges is a tree only if it is connected", () => {
  for (let step = 0; step < 1000; step++) {
    const graph = new Graph(int(1, 5), pick(["directed", "undirected"]));
    for (let i = 1; i < graph.size; i++)
      graph.addEdge(int(0, graph.size - 1), int(0, graph.size - 1));
    const root = int(0, graph.size - 1);
    const { parent, order } = bfs(graph, root);
    if (order.length === graph.size) same(new RootedTree(graph, root).parent, parent);
    else expect(() => new RootedTree(graph, root)).toThrow("not a tree");
  }
});
