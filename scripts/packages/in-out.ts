// `in/NAME.txt` with `out/NAME.txt`, as AtCoder publishes its tests.

import { addBareCases, barePackage, type NamedCase, sampleSorter } from "./bare";
import { isHidden, type Layout, type Package, refuseBrokenLinks } from "./package";
import type { Source } from "./source";

const ENDINGS = /(\.(in|out|ans))?(\.txt)?$/i;
/** With no answer to show that a file is an input, only a name like these does. */
const PLAIN_INPUT = /^(?!readme)([^./]*|[^/]*\.(in|txt))$/i;

/** The files of a folder by their names without endings. Of two with one name, the first is taken. */
function byStem(source: Source, folder: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const file of source.list(folder)) {
    const stem = file.replace(ENDINGS, "");
    if (!isHidden(file) && !files.has(stem)) files.set(stem, file);
  }
  return files;
}

function listCases(source: Source): NamedCase[] {
  const [inputs, answers] = [byStem(source, "in"), byStem(source, "out")];
  const folderOf = sampleSorter([...inputs.keys()]);
  return [...inputs].flatMap(([stem, file]) => {
    // `input1.txt` may be answered by `output1.txt`.
    const answer = answers.get(stem) ?? answers.get(stem.replace(/^in/, "out"));
    if (answer === undefined && !PLAIN_INPUT.test(file)) return [];
    const name = `${folderOf(stem)}/${stem}`;
    return [{ name, input: `in/${file}`, answer: answer && `out/${answer}` }];
  });
}

async function read(source: Source): Promise<Package> {
  for (const folder of ["in", "out"]) refuseBrokenLinks(source, folder);
  const into = barePackage(source.name);
  await addBareCases(into, source, listCases(source), (path) => /^(in|out)\//.test(path));
  return into;
}

export const inOut: Layout = {
  name: "AtCoder",
  fits: (source) => listCases(source).length > 0,
  read,
};
