import { SetupError } from "../base/errors";
import { type CaseData, findAnswer, listCases, readCase, selectNames } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { openGenerator } from "../roles/generator";
import { readCleanFile, readNamedFile } from "../base/text";

/** Fixed, so that every benchmark times the same inputs. */
export const SHAPE_SEED = 0;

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
  const needsShapes = patterns.some((pattern) => !/^(cases|samples)\//.test(pattern));
  const generator = needsShapes ? await openGenerator(problem) : undefined;
  async function load(name: string): Promise<BenchInput> {
    const files = cases.get(name);
    if (files) return { ...readCase(files), name };
    const input = await generator?.draw(name.slice("shapes/".length), SHAPE_SEED);
    return { name, input: input ?? Buffer.alloc(0) };
  }
  try {
    const groups: InputGroup[] = [];
    const shapes = (await generator?.shapes()) ?? [];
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
