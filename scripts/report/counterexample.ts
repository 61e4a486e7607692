import { excerpt, indent } from "../judge/visible";
import type { Trial } from "../stress/rig";
import { formatMessage, formatVerdict } from "./results";
import { colours } from "./terminal";

function section(title: string, text: string): string {
  return `${colours.bold(title)}\n${indent(excerpt(text) || "(nothing)")}`;
}

export function formatCounterexample({ input, answer, output, verdict, message }: Trial): string {
  return [
    section("Input", input),
    ...(answer === undefined ? [] : [section("Expected", answer)]),
    section("Actual", output.toString()),
    `${formatVerdict(verdict)}\n${indent(formatMessage(message))}`,
  ].join("\n");
}
