import path from "node:path";
import { readSdk } from "@pulumi-builders/generator";
import { expect, test } from "vitest";
import { scratchFolder, writeTree } from "../../../e2e/support/project";
import { describeApi } from "../src/api/describe";
import { formatNotes } from "../src/api/notes";
import { formatSnapshot, parseSnapshot } from "../src/api/snapshot";
import { fixtureSdk, type Fixture } from "./fixture";

const scratch = scratchFolder("api");
let count = 0;

function apiOf(fixture: Fixture, version = "1.0.0") {
  const folder = path.join(scratch, String(count++));
  writeTree(folder, fixtureSdk(version, fixture));
  return describeApi(readSdk(folder));
}

const before = apiOf({
  resources: {
    Bucket: `
      name: pulumi.Input<string>;
      acl?: pulumi.Input<string>;
      size?: pulumi.Input<string>;
      zone?: pulumi.Input<string>;
      owner: pulumi.Input<string>;
      legacy?: boolean;
      tier?: pulumi.Input<string | enums.store.Tier>;
      rules?: pulumi.Input<pulumi.Input<inputs.store.Rule>[]>;`,
    Tape: "name?: pulumi.Input<string>;",
  },
  inputs: `interface Rule {
    /** @deprecated */
    "a: b!"?: pulumi.Input<{ [key: string]: pulumi.Input<number> }>;
  }`,
  tiers: ["hot", "cold"],
});

test("a snapshot has a line for each function, builder, field and enum value", () => {
  expect(formatSnapshot({ ...before, code: "0" })).toBe(`sdk @pulumi/acme 1.0.0
code 0

[store]
builder BucketArgsBuilder
 acl
 legacy: plain boolean
 name!
 owner!
 rules: list<RuleArgs>
 size
 tier: Tier | string
 zone
builder TapeArgsBuilder
 name
enum Tier
 cold
 hot
resource bucket: BucketArgs
resource tape: TapeArgs

[store/inputs]
builder RuleArgsBuilder
 "a: b!" deprecated: map<number>
`);
});

test("a snapshot reads back the same, also with CRLF and a byte-order mark", () => {
  const api = apiOf({ resources: { Bucket: "tier?: enums.store.Tier;" }, tiers: ["", "é", "[x]", 'a "b"\nc', "*"] });
  for (const given of [before, api]) {
    expect(parseSnapshot(formatSnapshot(given))).toStrictEqual(given);
    expect(parseSnapshot(`\uFEFF${formatSnapshot(given).replaceAll("\n", "\r\n")}`)).toStrictEqual(given);
  }
});

test("a damaged snapshot is an error that names the line", () => {
  const conflicted = formatSnapshot(before).replace(" acl\n", "<<<<<<< HEAD\n");
  expect(() => parseSnapshot(conflicted)).toThrow("Line 6 of api.txt is not part of a snapshot: <<<<<<< HEAD");
  expect(() => parseSnapshot("")).toThrow("Line 1");
});

test("the digest follows the generated code, and not its documentation", () => {
  const code = (fields: string) => apiOf({ resources: { Bucket: fields } }).code;
  expect(code("/** One.\n * Two. */\nname?: string;")).toBe(code("/** Other. */\nname?: string;"));
  expect(code("name?: string;")).not.toBe(code("name?: number;"));
});

test("the notes list each kind of change, those that can break a program first", () => {
  const after = apiOf(
    {
      resources: {
        Bucket: `
          name: pulumi.Input<string>;
          size?: pulumi.Input<number>;
          zone: pulumi.Input<string>;
          owner?: pulumi.Input<string>;
          key: pulumi.Input<string>;
          kind: pulumi.Input<"bucket">;
          /** @deprecated Use nothing. */
          legacy?: boolean;
          tier?: pulumi.Input<enums.store.Tier | string>;
          rules?: pulumi.Input<pulumi.Input<inputs.store.Rule>[]>;`,
        Disk: "name: pulumi.Input<string>;",
      },
      inputs: `interface Rule {
        /** @deprecated */
        "a: b!"?: pulumi.Input<{ [key: string]: pulumi.Input<number> }>;
        days?: pulumi.Input<number>;
      }`,
      tiers: ["hot", "`<b>`"],
    },
    "1.1.0",
  );

  expect(formatNotes(before, after).replaceAll("`", "'"))
    .toBe(`Follows '@pulumi/acme' 1.1.0 (was 1.0.0), and needs that version or later.

**Removed**

- 'store'
  - field 'BucketArgsBuilder.acl'
  - value 'cold' of enum 'Tier'
  - resource 'tape'

**Newly required**

- 'store'
  - field 'BucketArgsBuilder.key'
  - field 'BucketArgsBuilder.zone'

**Changed type**

- 'store'
  - field 'BucketArgsBuilder.size': 'string' → 'number'

**Newly deprecated**

- 'store'
  - field 'BucketArgsBuilder.legacy'

**No longer required**

- 'store'
  - field 'BucketArgsBuilder.owner'

**Added**

- 'store'
  - field 'BucketArgsBuilder.key'
  - field 'BucketArgsBuilder.kind'
  - value '' '<b>' '' of enum 'Tier'
  - resource 'disk'
- 'store/inputs'
  - field 'RuleArgsBuilder.days'
`);
});

test("the notes say so when nothing changed for users", () => {
  expect(formatNotes(before, { ...before, code: "0" })).toBe(
    "Regenerated from `@pulumi/acme` 1.0.0.\n\nNo function or field was added, removed, required or deprecated.\n",
  );
});
