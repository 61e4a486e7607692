// The parts of Polygon's `problem.xml` that judging depends on.

import { XMLParser } from "fast-xml-parser";
import * as v from "valibot";
import { readData } from "../package";
import type { Source } from "../source";

/** Elements that may repeat, and so are parsed as lists even when there is one. */
const LISTS = [
  "name",
  "testset",
  "test",
  "group",
  "dependency",
  "validator",
  "solution",
  "file",
  "asset",
];

const text = v.optional(v.string(), "");
/** The schema of an element that may be absent, or empty, which the parser gives as "". */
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

function list<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>[]> {
  return v.optional(v.array(element(entries)), []);
}

const program = { source: element({ "@path": text, "@type": text }) };
const schema = v.object({
  problem: v.object({
    "@short-name": text,
    names: element({
      name: list({ "@language": text, "@value": text }),
    }),
    judging: v.object({
      "@input-file": text,
      "@output-file": text,
      "@run-count": text,
      "@treat-points-from-checker-as-percent": text,
      testset: v.array(
        v.object({
          "@name": text,
          "time-limit": text,
          "memory-limit": text,
          "test-count": text,
          "input-path-pattern": v.string(),
          "answer-path-pattern": text,
          tests: element({
            test: list({ "@sample": text, "@group": text, "@points": text }),
          }),
          groups: element({
            group: list({
              "@name": text,
              "@points": text,
              "@points-policy": text,
              dependencies: element({ dependency: list({ "@group": text }) }),
            }),
          }),
        }),
      ),
    }),
    files: element({
      attachments: v.fallback(element({ file: list({ "@path": text }) }), { file: [] }),
      resources: element({
        // A resource's assets are the programs that it is built into, such as "solution".
        file: list({ "@path": text, assets: element({ asset: list({ "@name": text }) }) }),
      }),
    }),
    assets: element({
      checker: element(program),
      interactor: element(program),
      scorer: element(program),
      validators: element({ validator: list(program) }),
      solutions: v.fallback(element({ solution: list({ "@tag": text, ...program }) }), {
        solution: [],
      }),
    }),
  }),
});

export type Description = v.InferOutput<typeof schema>["problem"];
export type Testset = Description["judging"]["testset"][number];

function parseXml(xml: string): unknown {
  const options = { ignoreAttributes: false, attributeNamePrefix: "@", parseTagValue: false };
  const isArray = (name: string): boolean => LISTS.includes(name);
  // Without `htmlEntities`, the parser leaves `&#39;` as it is.
  return new XMLParser({ ...options, isArray, htmlEntities: true }).parse(xml, true);
}

export async function readDescription(source: Source): Promise<Description> {
  return (await readData(source, "problem.xml", parseXml, schema)).problem;
}
