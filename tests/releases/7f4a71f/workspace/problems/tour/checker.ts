import type { CheckerArguments, Ruling, Score } from "judgepack";

export default function score({ input, output }: CheckerArguments): Ruling | Score {
  const places = Array.from({ length: input.int() }, () => input.int());
  const order = places.map(() => output.int(0, places.length - 1));
  if (new Set(order).size < order.length) return "a town is visited twice";
  let [at, walked] = [0, 0];
  for (const town of order) [at, walked] = [places[town], walked + Math.abs(places[town] - at)];
  return { score: walked };
}
