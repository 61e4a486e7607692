import { CentroidTree, forEachCentroid, Graph } from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";
import { randomTree } from "../support/trees";

const random = seeded(64);
const weightedTree = () => randomTree(random, () => random.int(-1e12, 1e12));
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);

/** The distance to each vertex that can be reached without passing a removed one. */
function reach(graph, source, removed = new Set()) {
  const distance = new Map([[source, 0]]);
  for (const [vertex, reached] of distance)
    graph.forEachEdge(vertex, (to, weight) => {
      if (!distance.has(to) && !removed.has(to)) distance.set(to, reached + weight);
    });
  return distance;
}

test("each component is what the earlier centroids leave, in branches of at most half", () => {
  for (let round = 0; round < 600; round++) {
    const [graph, removed] = [weightedTree(), new Set()];
    forEachCentroid(graph, (component) => {
      const { vertices, distances, parentIndex, edges, start } = component;
      const expected = reach(graph, vertices[0], removed);
      same(sorted(vertices), sorted(expected.keys()));
      same(
        distances,
        vertices.map((vertex) => expected.get(vertex)),
      );
      same([parentIndex[0], edges[0], start[0], start.at(-1)], [-1, -1, 1, vertices.length]);
      for (let i = 1; i < vertices.length; i++) {
        same(parentIndex[i] < i, true);
        const ends = [graph.from(edges[i]), graph.to(edges[i])];
        same(sorted(ends), sorted([vertices[i], vertices[parentIndex[i]]]));
      }
      same(removed.has(vertices[0]), false);
      removed.add(vertices[0]);
      for (let b = 1; b < start.length; b++) {
        const branch = vertices.slice(start[b - 1], start[b]);
        same(sorted(branch), sorted(reach(graph, branch[0], removed).keys()));
        same(2 * branch.length <= vertices.length, true);
      }
      // The arrays are the caller's own.
      for (const array of Object.values(component)) array.fill(0);
    });
    same(removed.size, graph.size);
  }
});

test("a vertex's ancestors are the centroids of its components, from the smallest up", () => {
  for (let round = 0; round < 300; round++) {
    const graph = weightedTree();
    const ancestors = upTo(graph.size).map(() => []);
    forEachCentroid(graph, ({ vertices }) => {
      for (const vertex of vertices) ancestors[vertex].unshift(vertices[0]);
    });
    const tree = new CentroidTree(graph);
    same(
      tree.parent,
      ancestors.map((list) => list[1] ?? -1),
    );
    same(tree.parent.fill(0) === tree.parent, true);
    for (const vertex of upTo(graph.size)) {
      const [visits, distance] = [[], reach(graph, vertex)];
      tree.forEachAncestor(vertex, (...args) => visits.push(args));
      same(
        visits,
        ancestors[vertex].map((centroid) => [centroid, distance.get(centroid)]),
      );
    }
  }
});

function path(size, weight = 1) {
  const graph = new Graph(size, "undirected");
  for (let vertex = 1; vertex < size; vertex++) graph.addEdge(vertex - 1, vertex, weight);
  return graph;
}

test("a long path does not overflow the stack", () => {
  same(new CentroidTree(path(2 ** 16 - 1)).parent.indexOf(-1), 2 ** 15 - 1);
});

test.each([
  [() => forEachCentroid(new Graph(2), () => {}), "is not a tree"],
  [() => forEachCentroid(path(1), () => {}, 0), "takes at most 2"],
  [() => forEachCentroid(path(5, 2 ** 52), () => {}), "is past 2^53"],
  [() => new CentroidTree(new Graph(0)), "index 0 is outside"],
  [() => new CentroidTree(path(1), 0), "takes at most 1"],
  [() => new CentroidTree(path(1)).forEachAncestor(1, () => {}), "index 1 is outside"],
  [() => new CentroidTree(path(1)).forEachAncestor(0, () => {}, 0), "takes at most 2"],
])("%s is refused", (call, message) => expect(call).toThrow(message));
