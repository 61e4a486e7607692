// `judgepack/lib`. Each folder is also a subpath, such as `judgepack/lib/graphs`. Loading a file
// touches nothing outside it, so a bundle leaves out the files that it does not use.

export * from "./arrays/index";
export * from "./containers/index";
export * from "./geometry/index";
export * from "./graphs/index";
export * from "./hashing/index";
export * from "./int64/index";
export * from "./io/index";
export * from "./matrices/index";
export * from "./numbers/index";
export * from "./polynomials/index";
export * from "./ranges/index";
export * from "./strings/index";
export * from "./trees/index";
