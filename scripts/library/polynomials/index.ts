export { andConvolution, orConvolution, xorConvolution } from "./bitwise";
export { convolution, convolutionMod, exactConvolution } from "./convolution";
export { type Division, polynomialDivision } from "./division";
export {
  divisorSums,
  fromDivisorSums,
  fromMultipleSums,
  gcdConvolution,
  lcmConvolution,
  multipleSums,
} from "./divisor-sums";
export { interpolate, polynomialValues } from "./points";
export { polynomialProduct } from "./product";
export { findRecurrence, recurrenceTerm } from "./recurrences";
export { seriesExp, seriesInverse, seriesLog, seriesPow, seriesQuotient } from "./series";
export { subsetConvolution } from "./subset-convolution";
export { fromSubsetSums, fromSupersetSums, subsetSums, supersetSums } from "./subset-sums";
export { taylorShift } from "./taylor-shift";
