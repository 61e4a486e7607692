import type { Reader, Ruling } from "judgepack";

export default function validate(input: Reader): Ruling {
  const rows = input.int(1, 500, "n");
  const columns = input.int(1, 500, "m");
  for (let x = 1; x <= rows; x++) {
    const row = input.line();
    if (row.length !== columns || /[^.#]/.test(row))
      return `row ${x} is not ${columns} cells of . or #`;
  }
  return true;
}
