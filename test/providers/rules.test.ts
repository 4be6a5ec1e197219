// What a rule should do is read off each SDK's own files here, with no help from the generator.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type * as pulumi from "@pulumi/pulumi";
import { listProviders } from "@pulumi-builders/workspace";
import { expect, test } from "vitest";

const require = createRequire(__filename);

interface Declared {
  type: string;
  custom: boolean;
  /** The type of the field in the class's args, less `Input` and `undefined`. */
  field: string | undefined;
}

function* resourcesOf(provider: string, field: string): Iterable<Declared> {
  const { sdkFolder } = listProviders().find(({ name }) => name === provider)!;
  for (const file of readdirSync(sdkFolder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".js") || /(^|[\\/])(node_modules|types)[\\/]/.test(file)) continue;
    const code = readFileSync(path.join(sdkFolder, file), "utf8");
    const type = /static __pulumiType = ['"](.+:.+)['"];/.exec(code)?.[1];
    if (type === undefined) continue;
    const declarations = readFileSync(path.join(sdkFolder, file.replace(/js$/, "d.ts")), "utf8");
    const [, args] = /constructor\(\w+: string, (?:args|config)\??: (\w+)/.exec(declarations)!;
    const [body] = new RegExp(`^export interface ${args} .*?^}`, "ms").exec(declarations)!;
    const written = new RegExp(`^    ${field}\\??: (.*(?:\\n {8}.*)*(?:\\n {4}}.*)?);$`, "m").exec(body)?.[1];
    const custom = code.includes("extends pulumi.CustomResource");
    yield { type, custom, field: written?.replace(/pulumi\.Input|[<>\s]|\| undefined/g, "") };
  }
}

const stringMap = "{[key:string]:string;}";

test.each([
  { provider: "aws", field: "tags", type: stringMap, least: [1700, 800] },
  { provider: "azure-native", field: "tags", type: stringMap, least: [2200, 900] },
  { provider: "alicloud", field: "tags", type: stringMap, least: [1200, 240] },
  { provider: "kubernetes", field: "metadata", type: "inputs.meta.v1.ObjectMeta", least: [500, 150] },
])("one rule edits just the resources of $provider whose $field is $type", async ({ provider, field, type, least }) => {
  const around = (entries: object) => ({ [field]: field === "tags" ? entries : { labels: entries } });
  const rule: pulumi.ResourceTransform = require(`@pulumi-builders/${provider}`)
    .resourcesWith(field)
    .transform((r: any) => (field === "tags" ? r.tags : r.metadata.labels).$defaults({ team: "data", own: "rule" }));

  const resources = [...resourcesOf(provider, field)];
  const [got, want] = [{}, {}] as [Record<string, unknown>, Record<string, unknown>];
  for (const resource of resources) {
    const props = { other: 1, ...around({ own: "own" }) };
    got[resource.type] = await rule({ ...resource, name: "r", props, opts: {} });
    if (resource.field === type) want[resource.type] = { props: { other: 1, ...around({ own: "own", team: "data" }) } };
  }
  expect(got).toEqual(want);
  expect(resources.length).toBeGreaterThan(least[0]!);
  expect(Object.keys(want).length).toBeGreaterThan(least[1]!);
});
