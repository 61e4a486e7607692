// The parts of Polygon's `problem.xml` that judging depends on.

import { XMLParser } from "fast-xml-parser";
import * as v from "valibot";
import { readData } from "./package";
import type { Source } from "./source";

const LISTS = ["name", "testset", "test", "validator"];

const text = v.optional(v.string(), "");
/** An element with nothing in it is parsed as "". */
function element<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value): unknown => value || {}),
      v.object(entries),
    ),
    {},
  );
}

const asset = element({ "@name": text, source: element({ "@path": text }) });
const schema = v.object({
  problem: v.object({
    "@short-name": text,
    names: element({
      name: v.optional(v.array(element({ "@language": text, "@value": text })), []),
    }),
    judging: v.object({
      "@input-file": text,
      "@output-file": text,
      "@run-count": text,
      testset: v.array(
        v.object({
          "@name": text,
          "time-limit": text,
          "memory-limit": text,
          "test-count": text,
          "input-path-pattern": v.string(),
          "answer-path-pattern": text,
          tests: element({
            test: v.optional(v.array(element({ "@sample": text, "@points": text })), []),
          }),
        }),
      ),
    }),
    assets: element({
      checker: asset,
      interactor: asset,
      validators: element({ validator: v.optional(v.array(asset), []) }),
    }),
  }),
});

export type Description = v.InferOutput<typeof schema>["problem"];
export type Testset = Description["judging"]["testset"][number];

function parseXml(xml: string): unknown {
  const options = { ignoreAttributes: false, attributeNamePrefix: "@", parseTagValue: false };
  return new XMLParser({ ...options, isArray: (name) => LISTS.includes(name) }).parse(xml, true);
}

export async function readDescription(source: Source): Promise<Description> {
  return (await readData(source, "problem.xml", parseXml, schema)).problem;
}
