// What the Competitive Companion extension sends for one problem. Unknown keys are ignored.

import * as v from "valibot";
import { messageOf, SetupError } from "../errors";

const MAX_SAMPLES = 1000;

const limit = v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(1e9)));
const channel = v.nullish(v.object({ type: v.string() }));

const schema = v.object({
  name: v.pipe(v.string(), v.maxLength(1000)),
  group: v.nullish(v.string(), ""),
  url: v.nullish(v.pipe(v.string(), v.maxLength(4000)), ""),
  interactive: v.nullish(v.boolean()),
  timeLimit: limit,
  memoryLimit: limit,
  tests: v.pipe(
    v.array(v.object({ input: v.string(), output: v.string() })),
    v.maxLength(MAX_SAMPLES),
  ),
  input: channel,
  output: channel,
});

export type Payload = v.InferOutput<typeof schema>;

export function parsePayload(body: string): Payload {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch (error) {
    throw new SetupError(`the body is not JSON: ${messageOf(error)}`);
  }
  const parsed = v.safeParse(schema, json);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const fault = issue.input === undefined ? "is missing" : `should be ${issue.expected}`;
  throw new SetupError(`the body is not a problem: ${v.getDotPath(issue) ?? "it"} ${fault}`);
}
