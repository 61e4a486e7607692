// What the graphs, trees and ranges return belongs to the user, and maps like an array.

import * as lib from "../../scripts/library";

function tree(kind: "directed" | "undirected" = "undirected") {
  const graph = new lib.Graph(5, kind);
  for (const [from, to, weight] of [
    [0, 2, 1],
    [0, 1, 0],
    [1, 4, 1],
    [1, 3, 1],
  ])
    graph.addEdge(from, to, weight);
  return graph;
}

const TREE_ARRAYS = ["parent", "parentEdge", "depth", "subtreeSize", "order", "position"];
const SEARCHES = ["bfs", "zeroOneBfs", "dijkstra", "bellmanFord"];
const arraysOf = (result: object) =>
  Object.values(result).filter((part) => typeof part === "object");

test.each([
  () => TREE_ARRAYS.map((name) => new lib.RootedTree(tree())[name]),
  () => [...SEARCHES, "bigDijkstra"].flatMap((name) => arraysOf(lib[name](tree(), 0))),
  () => [tree().neighbours(0), ...arraysOf(tree().adjacency())],
  () => [lib.topologicalOrder(tree("directed"))],
  () => [lib.strongComponents(tree()).component, lib.twoEdgeComponents(tree()).component],
  () => lib.floydWarshall(tree()),
  () => arraysOf(new lib.BipartiteMatching(1, 1).solve()),
  () => [lib.moTotals([0], [1], { add: () => 1, remove: () => 1 })],
])("%s gives results that map like arrays, and sort by value", (results) => {
  for (const result of results()) {
    expect(result.map((value) => value * 5e9 + 0.5)).toStrictEqual(
      [...result].map((value) => value * 5e9 + 0.5),
    );
    expect(ArrayBuffer.isView(result)).toBe(true);
  }
});

test.each(TREE_ARRAYS)("a change to a tree's %s stays in that array", (name) => {
  const answers = (rooted) => {
    const ranges = [];
    rooted.forEachRange(3, 2, (...range) => ranges.push(range));
    const others = TREE_ARRAYS.filter((other) => other !== name).map((other) => rooted[other]);
    return [rooted.lca(3, 4), rooted.distance(3, 2), rooted.kthOnPath(3, 2, 2), ranges, others];
  };
  const rooted = new lib.RootedTree(tree());
  expect(rooted[name].fill(0)).toBe(rooted[name]);
  expect(answers(rooted)).toEqual(answers(new lib.RootedTree(tree())));
});

test("a change to neighbours or to the adjacency alters no search", () => {
  const graph = tree();
  graph.neighbours(0).reverse();
  for (const array of arraysOf(graph.adjacency())) array.fill(0);
  expect([...lib.dijkstra(graph, 0).distance]).toEqual([0, 0, 1, 1, 1]);
  expect([...graph.neighbours(1)]).toEqual([0, 4, 3]);
  graph.addEdge(0, 3);
  expect([[...graph.neighbours(0)], graph.adjacency().start[1]]).toEqual([[2, 1, 3], 3]);
});

test.each(SEARCHES)("a change to what %s found alters no path", (name) => {
  const { distance, parent, pathTo } = lib[name](tree(), 0);
  distance.fill(Infinity);
  parent.fill(-1);
  expect(pathTo(3)).toEqual([0, 1, 3]);
});

test("a change to the components alters no group", () => {
  const { component, groups } = lib.strongComponents(tree("directed"));
  component.reverse();
  expect(groups()).toEqual(lib.strongComponents(tree("directed")).groups());
});

test("a change to a spanning tree's edges leaves its weight", () => {
  const spanning = lib.minimumSpanningTree(tree());
  spanning.edges.pop();
  expect(spanning.weight).toBe(3);
});
