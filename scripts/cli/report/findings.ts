import type { CaseInspection } from "../../checked/cases";
import type { Quoted } from "../../checked/run";
import { clip, visible } from "../../base/visible";
import { colours } from "./terminal";

const LINE_WIDTH = 160;
/** More than this would push the first, which is most often the cause, off the screen. */
const MAX_SHOWN = 10;

export function formatFindings(findings: Quoted[]): string {
  const shown = findings.slice(0, MAX_SHOWN).map(({ file, line, text, message }) => {
    const place = colours.bold(visible(`${file}:${line}`));
    return `${place}  ${visible(clip(text.trim(), LINE_WIDTH))}\n  ${visible(message)}`;
  });
  const rest = findings.length - shown.length;
  return [...shown, ...(rest > 0 ? [`… and ${rest} more; test --json lists all`] : [])].join("\n");
}

/** Each line's finding once, under the first case that raised it. */
export function formatInspections(id: string, inspections: CaseInspection[]): string[] {
  const known = new Set<string>();
  return inspections.flatMap(({ name, findings }) => {
    const fresh = findings.filter(({ file, line }) => !known.has(`${file}:${line}`));
    for (const { file, line } of fresh) known.add(`${file}:${line}`);
    const title = colours.yellow(visible(`The checked run of ${id} on ${name} found:`));
    return fresh.length === 0 ? [] : [`\n${title}\n${formatFindings(fresh)}`];
  });
}

export function formatEarlyStop(subject: string, reason: string): string {
  return visible(
    `The checked run of ${subject} stopped early, so it may have missed a fault: ${reason}`,
  );
}

/** One line for the first run that stopped early, if any did. */
export function formatEarlyStops(id: string, inspections: CaseInspection[]): string[] {
  const [first, ...others] = inspections.filter(({ stoppedEarly }) => stoppedEarly !== undefined);
  if (!first) return [];
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  return [formatEarlyStop(`${id} on ${first.name}${more}`, String(first.stoppedEarly))];
}
