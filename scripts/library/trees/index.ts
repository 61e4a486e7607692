export { CentroidTree } from "./centroid-tree";
export { type CentroidComponent, forEachCentroid } from "./centroids";
export { type Diameter, diameter } from "./diameter";
export { reroot, type Rerooting } from "./reroot";
export { RootedTree } from "./rooted-tree";
export { type VirtualTree, virtualTree } from "./virtual-tree";
