export { determinant, matrixInverse, matrixRank, type Solutions, solveLinear } from "./elimination";
export { type Matrix } from "./matrix";
export { matrixPower, matrixProduct } from "./product";
