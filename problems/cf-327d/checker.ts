// Many plans are right, so this replays the plan and compares its population with the optimum.

import type { CheckerArguments, Reader, Ruling } from "judgepack";

const MAX_OPERATIONS = 1_000_000;
const PEOPLE: Record<string, number> = { B: 100, R: 200 };
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const DRAWN_RADIUS = 2;

/** Cells are `.`, `#`, `B` or `R`. Rows and columns count from 1, inside a border of holes. */
type Field = string[][];

function toField(rows: string[]): Field {
  const border = "#".repeat(rows[0].length);
  return [border, ...rows, border].map((row) => [...`#${row}#`]);
}

function readRows(input: Reader): string[] {
  const [height, width] = [input.int(1, 500, "n"), input.int(1, 500, "m")];
  return Array.from({ length: height }, (_, index) => {
    const row = input.word();
    if (row.length === width && /^[.#]+$/.test(row)) return row;
    throw new Error(`row ${index + 1} of the input is not ${width} cells of . or #`);
  });
}

/** Each region keeps one blue tower, and the rest is red. README.md has the proof. */
function optimum(field: Field): number {
  let people = 0;
  field.forEach((row, x) =>
    row.forEach((cell, y) => {
      if (cell !== ".") return;
      people += PEOPLE.B;
      row[y] = "B";
      const region = [[x, y]];
      for (const [fromX, fromY] of region) {
        for (const [dx, dy] of SIDES) {
          if (field[fromX + dx][fromY + dy] !== ".") continue;
          field[fromX + dx][fromY + dy] = "R";
          region.push([fromX + dx, fromY + dy]);
          people += PEOPLE.R;
        }
      }
    }),
  );
  return people;
}

function isInside(field: Field, x: number, y: number): boolean {
  return x >= 1 && x <= field.length - 2 && y >= 1 && y <= field[0].length - 2;
}

/** The cells around (x, y) under their row and column numbers, with (x, y) in brackets. */
function draw(field: Field, x: number, y: number): string {
  const around = (centre: number, size: number): number[] => {
    const middle = Math.max(1, Math.min(size, centre));
    const places = Array.from(
      { length: 2 * DRAWN_RADIUS + 1 },
      (_, i) => middle - DRAWN_RADIUS + i,
    );
    return places.filter((place) => place >= 1 && place <= size);
  };
  const [rows, columns] = [around(x, field.length - 2), around(y, field[0].length - 2)];
  const cell = (i: number, j: number): string =>
    i === x && j === y ? `[${field[i][j]}]` : `${field[i][j]} `;
  const table = [
    ["", ...columns.map((j) => `${j} `)],
    ...rows.map((i) => [`${i}`, ...columns.map((j) => cell(i, j))]),
  ];
  return table
    .map((line) =>
      line
        .map((text) => text.padStart(4))
        .join("")
        .trimEnd(),
    )
    .join("\n");
}

function brokenRule(field: Field, kind: string, x: number, y: number): string | undefined {
  if (kind !== "B" && kind !== "R" && kind !== "D") return "an operation is B, R or D";
  if (!isInside(field, x, y)) return "the cell is outside the grid";
  const cell = field[x][y];
  if (kind === "D")
    return cell === "B" || cell === "R" ? undefined : "there is no tower to destroy";
  if (cell === "#") return "nothing can be built on a hole";
  if (cell !== ".") return "the cell already holds a tower";
  if (kind === "B" || SIDES.some(([dx, dy]) => field[x + dx][y + dy] === "B")) return undefined;
  return "a red tower needs a blue one beside it";
}

function replay(field: Field, plan: Reader, best: number): Ruling {
  const count = plan.int(0, MAX_OPERATIONS, "a count of operations");
  let people = 0;
  for (let done = 0; done < count; done++) {
    if (plan.atEnd()) return `the count is ${count}, but the plan ends after ${done} operations`;
    const [kind, x, y] = [plan.word(), plan.int(), plan.int()];
    const rule = brokenRule(field, kind, x, y);
    if (rule) return `operation ${done + 1} (${kind} ${x} ${y}): ${rule}\n${draw(field, x, y)}`;
    people += kind === "D" ? -PEOPLE[field[x][y]] : PEOPLE[kind];
    field[x][y] = kind === "D" ? "." : kind;
  }
  if (!plan.atEnd()) return `the count is ${count}, but the plan goes on with "${plan.word()}"`;
  if (people > best) throw new Error(`a legal plan houses ${people}, above the optimum of ${best}`);
  return people === best || `the population is ${people}, but ${best} is possible`;
}

export default function check({ input, output, answer, hasAnswer }: CheckerArguments): Ruling {
  const rows = readRows(input);
  const best = optimum(toField(rows));
  // No answer is needed. One that is there must reach the optimum, which puts it to the test.
  const answerRuling = !hasAnswer || replay(toField(rows), answer, best);
  if (answerRuling !== true) throw new Error(`the answer is wrong: ${answerRuling.split("\n")[0]}`);
  return replay(toField(rows), output, best);
}
