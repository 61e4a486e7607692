import { Graph, RootedTree, virtualTree } from "../../scripts/library";
import { same, seeded } from "../support/random";
import { randomTree } from "../support/trees";

const random = seeded(65);
const { int, ints } = random;

test("it holds the vertices and their common ancestors, each under the nearest of them", () => {
  for (let round = 0; round < 2000; round++) {
    const graph = randomTree(random);
    const tree = new RootedTree(graph, int(0, graph.size - 1));
    const given = Object.freeze(ints(int(0, 12), 0, graph.size - 1));
    const kept = new Set(given.flatMap((a) => given.map((b) => tree.lca(a, b))));
    const vertices = [...tree.order].filter((vertex) => kept.has(vertex));
    const parentIndex = vertices.map((vertex) => {
      do vertex = tree.parent[vertex];
      while (vertex >= 0 && !kept.has(vertex));
      return vertices.indexOf(vertex);
    });
    for (const name of ["order", "position", "subtreeSize", "parent"]) tree[name].fill(0);
    same(virtualTree(tree, given), { vertices, parentIndex });
  }
});

const single = new RootedTree(new Graph(1));

test("its lists map like arrays", () => {
  const { vertices, parentIndex } = virtualTree(single, Int32Array.of(0));
  expect([vertices.map(String), parentIndex.map(String)]).toStrictEqual([["0"], ["-1"]]);
});

test.each([
  [() => virtualTree(new Graph(1), [0]), "needs a RootedTree"],
  [() => virtualTree(single, new Set([0])), "expected an array"],
  [() => virtualTree(single, [1]), "index 1 is outside"],
  [() => virtualTree(single, [0], 0), "takes at most 2"],
])("%s is refused", (call, message) => expect(call).toThrow(message));
