// How each kind of role is called, when it exports a function. This runs in the role's process.

import { inspect } from "node:util";
import { decode } from "../../base/text";
import type { Brute, Checker, InputGenerator, Ruling, Score, Validator } from "../../base/types";
import type { InputSource } from "./input-source";
import { ReadError, TextReader } from "./reader";

/** Evaluates the role's file afresh, so that its globals do not leak from one case to the next. */
export type Load = () => Promise<unknown>;

type Readers = Record<"input" | "output" | "answer", TextReader>;

/** Blames a failed read on whoever wrote that text. `null` means that a missing answer was read. */
export async function rule(
  { output, answer }: Readers,
  hasAnswer: boolean,
  decide: () => unknown,
): Promise<Ruling | Score | null> {
  try {
    return await asRulingOrScore(decide());
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    if (error.reader === output) return `output ${error.message}`;
    if (error.reader === answer && !hasAnswer) return null;
    error.message = `${error.reader === answer ? "answer" : "input"} ${error.message}`;
    throw error;
  }
}

function check(
  load: Load,
  input: Buffer,
  output: Buffer,
  answer?: Buffer,
): Promise<Ruling | Score | null> {
  const read = (bytes?: Buffer): TextReader => new TextReader(bytes && decode(bytes));
  const readers = { input: read(input), output: read(output), answer: read(answer) };
  const hasAnswer = answer !== undefined;
  return rule(readers, hasAnswer, async () => {
    const ruling = await asRulingOrScore(((await load()) as Checker)({ ...readers, hasAnswer }));
    if (typeof ruling !== "string" && readers.output.isReadInPieces) readers.output.end();
    return ruling;
  });
}

async function validate(load: Load, bytes: Buffer): Promise<Ruling> {
  const input = new TextReader(decode(bytes));
  try {
    const ruling = await asRuling(((await load()) as Validator)(input));
    if (ruling === true) input.end();
    return ruling;
  } catch (error) {
    if (error instanceof ReadError) return error.message;
    throw error;
  }
}

async function asRuling(returned: unknown): Promise<Ruling> {
  const ruling: unknown = await returned;
  if (ruling === true || typeof ruling === "string") return ruling;
  if (ruling === false) return "rejected, with no reason given";
  throw new Error(`it must return true or a reason to reject, not ${String(ruling)}`);
}

async function asRulingOrScore(returned: unknown): Promise<Ruling | Score> {
  const ruling: unknown = await returned;
  if (typeof ruling === "number")
    throw new Error(`it must return true, a reason to reject or { score }, not ${ruling}`);
  if (typeof ruling !== "object" || ruling === null) return asRuling(ruling);
  const { score } = ruling as { score?: unknown };
  if (typeof score === "number" && Number.isFinite(score)) return { score };
  throw new Error(`the score that it returns must be a finite number, not ${inspect(score)}`);
}

async function solve(load: Load, input: Buffer): Promise<string | null> {
  const answer: unknown = await Promise.resolve(
    ((await load()) as Brute)(new TextReader(decode(input))),
  );
  if (answer === null || typeof answer === "string") return answer;
  throw new Error(`it must return a string, or null for a large input, not ${typeof answer}`);
}

let source: InputSource | undefined;

async function inputSource(load: Load): Promise<InputSource> {
  const { InputSource } = await import("./input-source.js");
  return (source ??= new InputSource((await load()) as InputGenerator));
}

export const calls = {
  check,
  validate,
  solve,
  shapes: async (load: Load) => (await inputSource(load)).names(),
  draw: async (load: Load, shape: string, seed: number, isFair?: boolean) =>
    (await inputSource(load)).draw(shape, seed, isFair),
  shrink: async (load: Load, descend: boolean) => (await inputSource(load)).shrink(descend),
};

export type CallName = keyof typeof calls;
export type CallArguments<Name extends CallName> =
  Parameters<(typeof calls)[Name]> extends [Load, ...infer Rest] ? Rest : never;
export type CallResult<Name extends CallName> = Awaited<ReturnType<(typeof calls)[Name]>>;
