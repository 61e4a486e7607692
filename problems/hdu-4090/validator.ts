import type { Reader, Ruling } from "judgepack";

export default function validate(input: Reader): Ruling {
  while (!input.atEnd()) {
    const rows = input.int(1, 8, "n");
    const columns = input.int(1, 8, "m");
    const colours = input.int(1, 6, "k");
    for (let cell = 0; cell < rows * columns; cell++) input.int(1, colours, "a colour");
  }
  return true;
}
