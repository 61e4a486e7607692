export { andConvolution, orConvolution, xorConvolution } from "./bitwise";
export { convolution, convolutionMod, exactConvolution } from "./convolution";
export { type Division, polynomialDivision } from "./division";
export { findRecurrence, recurrenceTerm } from "./recurrences";
export { seriesExp, seriesInverse, seriesLog, seriesPow, seriesQuotient } from "./series";
