import { existsSync } from "node:fs";
import { changeFiles } from "../../base/change-files";
import { displayPath } from "../../base/paths";
import { slugify } from "../../problem/ids";
import { identify } from "../../problem/judges";
import { problemDir } from "../../problem/workspace";
import { asJson } from "../../base/text";
import { adviseOn, missingBasics } from "../create";
import { findFolder } from "./identity";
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

function freeId(root: string, wanted: string): string {
  let id = wanted;
  for (let number = 2; existsSync(problemDir(root, id)); number++) id = `${wanted}-${number}`;
  return id;
}

/** Creates or refreshes a problem's folder. It is synchronous, so a burst cannot interleave. */
function receive(root: string, payload: Payload, batchIds: string[]): Received {
  const existing = findFolder(root, payload, batchIds);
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
      [receiptPath(dir)]: asJson({
        group: payload.group,
        files: digestsOf(files),
        settings,
      }),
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

/** A function that stores each problem sent. It remembers a batch until all of that has arrived. */
export function receiver(root: string): (payload: Payload) => Received {
  const batches = new Map<string, string[]>();
  return (payload) => {
    const { id = "", size = 1 } = payload.batch ?? {};
    const batchIds = batches.get(id) ?? [];
    const received = receive(root, payload, batchIds);
    if (batchIds.length + 1 < size) batches.set(id, [...batchIds, received.id]);
    else batches.delete(id);
    return received;
  };
}
