export { determinant, matrixInverse, matrixRank, type Solutions, solveLinear } from "./elimination";
export { type Matrix } from "./matrix";
export { minPlusPower, minPlusProduct } from "./min-plus";
export { matrixPower, matrixProduct } from "./product";
