import { Dsu, findCycle, Graph, topologicalOrder } from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int } = seeded(61);

function hasCycle(graph) {
  if (graph.isDirected) return topologicalOrder(graph) === undefined;
  const dsu = new Dsu(graph.size);
  return upTo(graph.edgeCount).some((edge) => !dsu.union(graph.from(edge), graph.to(edge)));
}

test.each(["directed", "undirected"])("a simple cycle of a %s graph is found if any is", (kind) => {
  for (let round = 0; round < 5000; round++) {
    const graph = new Graph(int(0, 12), kind);
    for (let m = int(0, graph.size); m > 0; m--)
      graph.addEdge(int(0, graph.size - 1), int(0, graph.size - 1));
    const cycle = findCycle(graph);
    same(cycle !== undefined, hasCycle(graph));
    if (!cycle) continue;
    const { vertices, edges } = cycle;
    same([vertices.length, vertices.at(-1)], [edges.length + 1, vertices[0]]);
    same([new Set(vertices).size, new Set(edges).size], [edges.length, edges.length]);
    for (const [i, edge] of edges.entries()) {
      const [ends, step] = [[graph.from(edge), graph.to(edge)], vertices.slice(i, i + 2)];
      same(graph.isDirected ? ends : ends.sort(), graph.isDirected ? step : step.sort());
    }
  }
});

test("a long cycle does not overflow the stack", () => {
  const graph = new Graph(200000);
  for (const vertex of upTo(graph.size)) graph.addEdge(vertex, (vertex + 1) % graph.size);
  same(findCycle(graph).edges, upTo(graph.size));
});

test("findCycle can be passed to map, and takes no option", () => {
  same([new Graph(1)].map(findCycle), [undefined]);
  expect(() => findCycle(new Graph(1), "undirected")).toThrow("findCycle takes at most 1");
});
