// The page that says what the call forms and operations on all other pages mean.
import {
  itemOperations,
  jsonOperation,
  listOperations,
  mapOperations,
  objectOperations,
  optionsOperation,
  pathOperation,
  readingOperations,
  transformOperation,
  upsertKeyOperation,
  whenOperation,
  type Operation,
} from "../calls/operations";
import { guideFile } from "../site/paths";
import { markdown } from "../text/markdown";
import { markup, type Markup } from "../text/markup";
import { sitePage, type Context, type Section } from "./context";

const title = "How calls work";

const topics: readonly [title: string, text: string, operations: readonly Operation[]][] = [
  [
    "Terms",
    `- \`Input<T>\` is Pulumi's: a value, a Promise or an Output.
- \`Block<B>\` is a function that is handed the builder \`B\`. It runs once, at the call.
- \`Part<B>\` is a block, deeply partial plain args, \`undefined\` or \`false\`.
- \`Item\` and \`Value\` stand for what one list or map holds, in its call and in its operations. They are not exported.
- \`undefined\` unsets an optional field. So does \`null\`, except on an \`any\` field, where it is a value.
- A **required** field must be set. One that is **filled in** has only one value, which the builder sets.
  The SDK makes a **secret** field's value a secret.`,
    [],
  ],
  [
    "Objects",
    `A value replaces what is there. A block edits it, and creates it if it is unset. It may be \`async\` where the
field takes an Input. An object field also has its own fields, so \`d.spec.replicas(3)\` needs no block; such a call
returns nothing. Builders, maps and \`any\` fields have \`$use\`, \`$defaults\` and \`$merge\` too.`,
    objectOperations,
  ],
  [
    "Lists",
    `A call replaces the list: with items, one array, or an Input of an array. An \`undefined\` item is skipped.
A list of lists or of \`any\` is called with the whole list only.`,
    listOperations,
  ],
  [
    "Lists of objects",
    `Values and blocks mix freely, and \`false\` is skipped too. Items are added as on any list.
\`where\` is a partial item, compared deeply, such as \`{ name: "app" }\`, or, except in \`upsert\`, a test.`,
    itemOperations,
  ],
  [
    "Maps",
    "A call replaces the map: with a record or `[key, value]` pairs. Only a map of objects has `upsert`.",
    [...mapOperations, upsertKeyOperation],
  ],
  [
    "Reading",
    `A function gets the value as plain data, when its turn comes. Of a test, only what it reads becomes a dependency,
a secret or an unknown. Every field has \`$update\` and \`$check\`, and every builder \`$check\` and \`$when\`.`,
    [...readingOperations, whenOperation],
  ],
  [
    "JSON text",
    "On a union of `string` and one object type, a block, a path or partial args do the same.",
    [jsonOperation],
  ],
  [
    "Resources and args",
    `A resource's function returns the SDK's own resource, and passes \`options\` on untouched. An args function
returns the SDK's plain args, for use anywhere; if its first part is an Output or a Promise, it returns an Output.`,
    [optionsOperation, pathOperation, transformOperation],
  ],
];

export function guidePage(context: Context): string {
  const row = ({ anchor, call, meaning }: Operation): Markup =>
    markup`<dt id="${anchor}">.${call}</dt><dd>${markdown(meaning)}</dd>`;
  return sitePage(context, {
    file: guideFile,
    title,
    module: "",
    intro: markup`<h1>${title}</h1><p class="lead">Each field of a builder is one callable property, and a call returns the builder.</p>`,
    sections: topics.map(([topic, text, operations]): Section => ({
      title: topic,
      body: [
        markup`<div class="text">${markdown(text)}</div>`,
        operations.length > 0 && markup`<dl class="members">${operations.map(row)}</dl>`,
      ],
    })),
  });
}
