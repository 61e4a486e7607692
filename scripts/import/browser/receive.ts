import { existsSync } from "node:fs";
import { changeFiles } from "../../change-files";
import { displayPath } from "../../paths";
import { slugify } from "../../problem/ids";
import { identify } from "../../problem/judges";
import { listProblemIds, loadProblem, problemDir } from "../../problem/workspace";
import { asJson } from "../../text";
import { adviseOn, missingBasics } from "../create";
import { type Payload, samplesOf, settingsOf } from "./payload";
import { readReceipt, receiptPath } from "./receipt";
import { digestsOf, planSamples } from "./samples";
import { planSettings } from "./settings";

export interface Received {
  id: string;
  title: string;
  isNew: boolean;
  samples: number;
  /** What was changed or kept, and what is left for the user to do. */
  notes: string[];
}

/** What makes two problems the same. On other judges one page may hold several problems. */
function identityOf({ url, group, name }: Pick<Payload, "url" | "group" | "name">): string {
  return identify(url)?.id ?? JSON.stringify([url || group, name]);
}

/** A folder that was not received is known by its link; with no link, by its name. */
function identityOfFolder(root: string, id: string): string | undefined {
  const identity = readReceipt(problemDir(root, id))?.identity;
  // A receipt may hold the link of a judge that was not in the table when it was written.
  if (identity) return identify(/^\["([^"]*)"/.exec(identity)?.[1])?.id ?? identity;
  try {
    const { url, title = id } = loadProblem(root, id).config;
    return url ? identityOf({ url, name: title, group: "" }) : id;
  } catch {
    return undefined; // A folder whose settings cannot be read is left alone.
  }
}

function freeId(root: string, wanted: string): string {
  let id = wanted;
  for (let number = 2; existsSync(problemDir(root, id)); number++) id = `${wanted}-${number}`;
  return id;
}

/** Creates or refreshes a problem's folder. It is synchronous, so a burst cannot interleave. */
export function receive(root: string, payload: Payload): Received {
  const identity = identityOf(payload);
  const existing = listProblemIds(root).find((id) => identityOfFolder(root, id) === identity);
  const id = existing ?? freeId(root, identify(payload.url)?.id ?? slugify(payload.name));
  const dir = problemDir(root, id);
  const [settings, files, receipt] = [settingsOf(payload), samplesOf(payload), readReceipt(dir)];

  const { notes, replace } = planSettings(dir, id, settings, receipt);
  const { rename, remove, add } = planSamples(dir, files, receipt?.files ?? {});
  changeFiles({
    rename,
    remove: [...remove, ...[receiptPath(dir)].filter(existsSync)],
    add: {
      ...missingBasics(root, id, settings),
      ...add,
      [receiptPath(dir)]: asJson({ identity, files: digestsOf(files), settings }),
    },
    replace,
  });
  return {
    id,
    title: settings.title ?? id,
    isNew: existing === undefined,
    samples: payload.tests.length,
    notes: [
      ...Object.values(rename).map((path) => `your own sample is kept as ${displayPath(path)}`),
      ...notes,
      ...adviseOn(root, id),
    ],
  };
}
