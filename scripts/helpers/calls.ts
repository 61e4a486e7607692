// How each kind of helper file is called. This runs in the helper's thread.

import type { Brute, Checker, InputGenerator, Ruling, Validator } from "../types";
import type { InputSource } from "./input-source";
import { ReadError, TextReader } from "./reader";

/** Evaluates the helper file afresh, so that its globals do not leak from one case to the next. */
export type LoadHelper = () => unknown;

/** `null` when the checker needs an answer that the case lacks. */
async function check(
  load: LoadHelper,
  input: string,
  output: string,
  answer?: string,
): Promise<Ruling | null> {
  const [inputReader, outputReader, answerReader] = [input, output, answer].map(
    (text) => new TextReader(text),
  );
  const hasAnswer = answer !== undefined;
  try {
    const checker = load() as Checker;
    return await asRuling(
      checker({ input: inputReader, output: outputReader, answer: answerReader, hasAnswer }),
    );
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    if (error.reader === outputReader) return `output ${error.message}`;
    if (error.reader === answerReader && !hasAnswer) return null;
    error.message = `${error.reader === answerReader ? "answer" : "input"} ${error.message}`;
    throw error;
  }
}

async function validate(load: LoadHelper, text: string): Promise<Ruling> {
  const input = new TextReader(text);
  try {
    const ruling = await asRuling((load() as Validator)(input));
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

async function solve(load: LoadHelper, input: string): Promise<string | null> {
  const answer: unknown = await Promise.resolve((load() as Brute)(new TextReader(input)));
  if (answer === null || typeof answer === "string") return answer;
  throw new Error(`it must return a string, or null for a large input, not ${typeof answer}`);
}

let source: InputSource | undefined;

async function inputSource(load: LoadHelper): Promise<InputSource> {
  const { InputSource } = await import("./input-source.js");
  return (source ??= new InputSource(load() as InputGenerator));
}

export const calls = {
  check,
  validate,
  solve,
  shapes: async (load: LoadHelper) => (await inputSource(load)).names(),
  draw: async (load: LoadHelper, shape: string, seed: number) =>
    (await inputSource(load)).draw(shape, seed),
  shrink: async (load: LoadHelper, descend: boolean) => (await inputSource(load)).shrink(descend),
};

export type CallName = keyof typeof calls;
export type CallArguments<Name extends CallName> =
  Parameters<(typeof calls)[Name]> extends [LoadHelper, ...infer Rest] ? Rest : never;
export type CallResult<Name extends CallName> = Awaited<ReturnType<(typeof calls)[Name]>>;
