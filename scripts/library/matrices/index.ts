export { type Matrix, matrixPower, matrixProduct } from "./product";
