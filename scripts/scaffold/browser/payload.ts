// What the Competitive Companion extension sends for one problem. Unknown keys are ignored.

import * as v from "valibot";
import { messageOf, SetupError } from "../../base/errors";
import { isFileName, type StoredConfig } from "../../problem/config";
import { identify, ownLink, parseLink } from "../../problem/judges";
import { clean, oneLine, withFinalNewline } from "../../base/text";
import type { Files } from "../create";

const MAX_SAMPLES = 1000;

const limit = v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(1e9)));
const channel = v.nullish(v.object({ type: v.string(), fileName: v.nullish(v.string()) }));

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
  /** The problems of one click share an id. Other senders may have their own form, which is ignored. */
  batch: v.fallback(v.optional(v.object({ id: v.string(), size: v.number() })), undefined),
});

export type Payload = v.InferOutput<typeof schema>;

/** `subject` is what an error calls the text. */
export function parsePayload(text: string, subject = "the body"): Payload {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new SetupError(`${subject} is not JSON: ${messageOf(error)}`);
  }
  const parsed = v.safeParse(schema, json);
  if (parsed.success)
    return { ...parsed.output, url: ownLink(parsed.output.url, parsed.output.name) };
  const [issue] = parsed.issues;
  const fault = issue.input === undefined ? "is missing" : `should be ${issue.expected}`;
  throw new SetupError(`${subject} is not a problem: ${v.getDotPath(issue) ?? "it"} ${fault}`);
}

function fileOf(channel: Payload["input"]): string | undefined {
  const name = channel?.type === "file" ? channel.fileName : undefined;
  return name && isFileName(name) ? name : undefined;
}

/** Whether the input or output is a file of no usable name, such as one given only by a pattern. */
function lacksFileName(channel: Payload["input"]): boolean {
  return Boolean(channel) && !/^std(in|out)$/.test(channel?.type ?? "") && !fileOf(channel);
}

/** What a payload says about its own problem, with the limits as its judge applies them. */
export function settingsOf(payload: Payload): StoredConfig {
  const { input, output, interactive } = payload;
  const stated = {
    timeLimitMs: Math.ceil(payload.timeLimit ?? 0) || undefined,
    memoryLimitMb: Math.ceil(payload.memoryLimit ?? 0) || undefined,
  };
  const hasNames = ![input, output].some(lacksFileName);
  return {
    title: oneLine(payload.name) || undefined,
    url: parseLink(payload.url)?.href,
    ...(identify(payload.url)?.judge.allowance?.(stated) ?? stated),
    ...(hasNames && { inputFile: fileOf(input), outputFile: fileOf(output) }),
    unsupported: interactive ? "interactive" : hasNames ? undefined : "files",
  };
}

/** An interactive problem's samples are dialogues, not inputs, so they are not stored as cases. */
export function samplesOf({ tests, interactive }: Payload): Files {
  const tidy = (text: string): string => withFinalNewline(clean(Buffer.from(text)).toString());
  return Object.fromEntries(
    tests.flatMap(({ input, output }, index) =>
      interactive
        ? [[`${index + 1}.interaction`, `judge:\n${tidy(input)}\nsolution:\n${tidy(output)}`]]
        : [
            [`${index + 1}.in`, tidy(input)],
            [`${index + 1}.ans`, tidy(output)],
          ],
    ),
  );
}
