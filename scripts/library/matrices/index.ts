export { type Matrix, matrixPower, matrixProduct } from "./modular";
