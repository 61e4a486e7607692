export { BipartiteMatching, type Matching } from "./bipartite-matching";
export { type Adjacency, Graph } from "./graph";
export { MaxFlow } from "./max-flow";
export { type FlowCost, MinCostFlow } from "./min-cost-flow";
export type { FlowEdge } from "./network";
export { bfs, dijkstra, type ShortestPaths } from "./shortest-paths";
export { type Components, strongComponents } from "./strong-components";
export { topologicalOrder } from "./topological-order";
export { TwoSat } from "./two-sat";
