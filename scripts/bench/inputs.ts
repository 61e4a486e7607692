import { SetupError } from "../errors";
import { openHelper } from "../helpers/helper";
import { type CaseData, findAnswer, listCases, readCase, selectNames } from "../problem/cases";
import { readCleanFile, readNamedFile } from "../problem/text";
import type { Problem } from "../problem/workspace";

/** Fixed, so that every benchmark times the same inputs. */
const SHAPE_SEED = 0;

export interface BenchInput extends CaseData {
  name: string;
}

/** Inputs whose times are also reported as a sum, under `name`. */
export interface InputGroup {
  name: string;
  inputs: BenchInput[];
}

function loadFile(path: string): InputGroup {
  const answerPath = findAnswer(path);
  const answer = answerPath === undefined ? undefined : readCleanFile(answerPath);
  return { name: path, inputs: [{ name: path, input: readNamedFile(path), answer }] };
}

async function loadNamed(problem: Problem, patterns: string[]): Promise<InputGroup[]> {
  const cases = new Map(listCases(problem).map((files) => [files.name, files]));
  const generator = openHelper(problem, "generator.ts");
  async function load(name: string): Promise<BenchInput> {
    const files = cases.get(name);
    if (files) return { name, ...readCase(files) };
    const input = await generator?.call("draw", name.slice("shapes/".length), SHAPE_SEED);
    return { name, input: Buffer.from(input ?? "") };
  }
  try {
    const groups: InputGroup[] = [];
    const needsShapes = patterns.some((pattern) => !/^(cases|samples)\//.test(pattern));
    const shapes = (needsShapes && (await generator?.call("shapes"))) || [];
    const names = [...cases.keys(), ...shapes.map((shape) => `shapes/${shape}`)];
    for (const name of patterns) {
      groups.push({
        name,
        inputs: await Promise.all(selectNames("case or shape", names, [name]).map(load)),
      });
    }
    return groups;
  } finally {
    generator?.close();
  }
}

/** What was asked for; otherwise the problem's `bench` list; otherwise every stored case. */
export async function loadInputs(
  problem: Problem,
  patterns: string[],
  files: string[],
): Promise<InputGroup[]> {
  if (patterns.length + files.length > 0) {
    return [...files.map(loadFile), ...(await loadNamed(problem, patterns))];
  }
  const defaults = problem.config.bench ?? listCases(problem).map(({ name }) => name);
  if (defaults.length === 0) throw new SetupError(`${problem.id} has no cases to time`);
  return loadNamed(problem, defaults);
}
