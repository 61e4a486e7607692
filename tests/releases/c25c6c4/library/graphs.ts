import { bfs, BipartiteMatching, dijkstra, Graph, MaxFlow, MinCostFlow } from "judgepack/lib";
import { print, RootedTree, strongComponents, topologicalOrder, TwoSat } from "judgepack/lib";
import type { Adjacency, Components, FlowCost, FlowEdge } from "judgepack/lib";
import type { Matching, ShortestPaths } from "judgepack/lib";

const graph: Graph = new Graph(5);
print(graph.addEdge(0, 1, 5), graph.addEdge(0, 2), graph.addEdge(2, 1, 2), graph.addEdge(1, 3));
const neighbours: Int32Array = graph.neighbours(0);
print(graph.size, graph.edgeCount, String(graph.isDirected), graph.weight(2), neighbours);
graph.forEachEdge(0, (to, weight, edge) => print(to, weight, edge));
const { start, to, edge }: Adjacency = graph.adjacency();
print(start, to, edge);

const searches: ShortestPaths[] = [bfs(graph, 0), dijkstra(graph, 0)];
for (const { distance, parent, order, pathTo } of searches) {
  const path: number[] | undefined = pathTo(3);
  print(Array.from(distance, String), parent, order, path ?? "none", String(pathTo(4)));
}
print(bfs(graph, [2, 4]).order, dijkstra(graph, new Set([1])).order);

const cycle = new Graph(3, "directed");
for (const [u, v] of [
  [2, 1],
  [1, 0],
])
  cycle.addEdge(u, v);
const forward: Int32Array | undefined = topologicalOrder(cycle);
cycle.addEdge(0, 1);
const { count, component, groups }: Components = strongComponents(cycle);
print(forward ?? "none", String(topologicalOrder(cycle)), count, component, groups().join(";"));

const formula: TwoSat = new TwoSat(2);
formula.addClause(0, true, 0, true);
formula.addClause(0, false, 1, false);
const values: boolean[] | undefined = formula.solve();
formula.addClause(1, true, 1, true);
print(formula.size, String(values), String(formula.solve()));

const branches = new Graph(6, "undirected");
for (const [u, v] of [
  [0, 1],
  [1, 2],
  [2, 3],
  [1, 4],
  [0, 5],
])
  branches.addEdge(u, v);
const tree: RootedTree = new RootedTree(branches);
for (const list of [tree.parent, tree.depth, tree.subtreeSize, tree.order, tree.position])
  print(list);
print(tree.lca(3, 4), tree.distance(3, 5), tree.kthAncestor(3, 2) ?? -1, tree.kthAncestor(3, 4) ?? -1);
print(new RootedTree(branches, 3).lca(4, 5));

const show = ({ from, to, capacity, flow }: FlowEdge): string =>
  `${from}>${to}:${flow}/${capacity}`;
const pipes: MaxFlow = new MaxFlow(3);
print(pipes.size, pipes.addEdge(0, 1, Infinity), pipes.addEdge(1, 2, 3));
print(pipes.flow(0, 2, 1), pipes.flow(0, 2), pipes.minCut(0).map(String), show(pipes.edge(1)));
pipes.changeEdge(1, 10, 3);
print(pipes.flow(0, 2), pipes.edges().map(show));

const roads: MinCostFlow = new MinCostFlow(3);
print(roads.size, roads.addEdge(0, 1, 4, -1), roads.addEdge(1, 2, 2, 3), roads.addEdge(0, 2, 5, 7));
const price = ({ flow, cost }: FlowCost): string => `${flow}:${cost}`;
print(price(roads.flow(0, 2, 1)), roads.slope(0, 2, 3).map(price), price(roads.flow(0, 2)));
print(roads.slope(0, 2).map(price), show(roads.edge(0)), roads.edges().map(show));

const pairs: BipartiteMatching = new BipartiteMatching(3, 2);
for (const [left, right] of [
  [0, 0],
  [0, 1],
  [1, 0],
])
  pairs.addEdge(left, right);
const { size, rightOf, leftOf }: Matching = pairs.solve();
print(size, rightOf, leftOf);
