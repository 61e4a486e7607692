export { RootedTree } from "./rooted-tree";
