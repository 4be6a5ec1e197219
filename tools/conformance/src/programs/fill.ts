import { devNull } from "node:os";
import { qualifiedName, type Resource, type Sdk, type ShapeId, type ValueType } from "@pulumi-builders/generator";
import type { Program } from "./program";
import { createRandom, type Random } from "./random";

export interface Fill extends Program {
  /** Fields of a type that no value can be made up for, such as a function. */
  readonly skipped: readonly string[];
  readonly fields: number;
}

interface Filler {
  readonly sdk: Sdk;
  readonly random: Random;
  readonly expanded: Set<ShapeId>;
  readonly skipped: string[];
  /** Also what makes each string and number unlike the others. */
  fields: number;
}

/** Kubernetes' hand-written overlays act on these fields themselves, and fail on a made-up value. */
const meaningful: ReadonlyMap<string, string> = new Map([
  ["yaml ConfigFileOptsArgsBuilder.file", JSON.stringify(devNull)],
  ["yaml ConfigGroupOptsArgsBuilder.objs", '[{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" } }]'],
]);

/** A program that sets every field of a resource, and of each input type that it leads to, as a literal. */
export function fillResource(resource: Resource, module: string, sdk: Sdk, id: string, seed: number): Fill {
  const filler: Filler = { sdk, random: createRandom(seed, id), expanded: new Set(), skipped: [], fields: 0 };
  const code = `import * as pulumi from "@pulumi/pulumi";
import * as sdk from "${sdk.name}";

class Source extends pulumi.CustomResource {}
const source = new Source("conformance:index:Source", "source");
new sdk.${qualifiedName(module, resource.className)}("filled", ${fillShape(resource.args, filler)});
`;
  return { id, code, skipped: filler.skipped, fields: filler.fields };
}

/** A type is filled whole the first time. After that only what it requires is, or recursion would never end. */
function fillShape(id: ShapeId, filler: Filler): string {
  const isFirst = !filler.expanded.has(id);
  filler.expanded.add(id);
  const { fields, module, builderName } = filler.sdk.shapes.get(id)!;
  const members = fields.flatMap(({ name, required, type }) => {
    if (!isFirst && !required) return [];
    if (!canFill(type)) {
      filler.skipped.push(`${builderName}.${name}`);
      return [];
    }
    filler.fields++;
    return `${JSON.stringify(name)}: ${meaningful.get(`${module} ${builderName}.${name}`) ?? fillValue(type, filler)}`;
  });
  return `{ ${members.join(", ")} }`;
}

function canFill(type: ValueType): boolean {
  if (type.kind === "list" || type.kind === "map") return canFill(type.item);
  if (type.kind === "union") return type.members.some(canFill);
  return type.kind === "named" ? type.of === "asset" : type.kind !== "unknown";
}

function fillValue(type: ValueType, filler: Filler): string {
  const { random } = filler;
  const value = plainValue(type, filler);
  // Inside a call, the compiler would widen an enum's value to a string.
  const leaf = type.kind === "list" || type.kind === "map" ? type.item : type;
  if (!type.input || leaf.kind !== "scalar" || !random.oneIn(3)) return value;
  const inputs = [
    `pulumi.output(${value})`,
    `pulumi.secret(${value})`,
    `source.id.apply(() => pulumi.output(${value}))`,
  ];
  return random.pick([...inputs, `Promise.resolve(${value})`]);
}

function plainValue(type: ValueType, filler: Filler): string {
  const { random, fields: count } = filler;
  switch (type.kind) {
    case "scalar":
      if (type.name === "boolean") return random.pick(["true", "false"]);
      if (type.name === "number") return random.oneIn(8) ? "0" : String(count);
      return random.oneIn(16) ? '""' : `"text-${count}-${random.pick([..."abcdé"])}"`;
    case "constant":
      return JSON.stringify(type.value);
    case "enum":
      return JSON.stringify(random.pick(type.values).value);
    case "any":
      return random.pick([`"any-${count}"`, `{ a: [${count}, null], b: { c: false } }`, `[{ a: ${count} }]`]);
    case "named":
      return type.name.name.endsWith("Archive")
        ? `new pulumi.asset.AssetArchive({ a: new pulumi.asset.StringAsset("asset-${count}") })`
        : `new pulumi.asset.StringAsset("asset-${count}")`;
    case "object":
      return fillShape(type.shape, filler);
    case "union":
      return plainValue(random.pick(type.members.filter(canFill)), filler);
    case "list":
      return `[${itemsOf(type.item, filler).join(", ")}]`;
    case "map":
      return `{ ${itemsOf(type.item, filler)
        .map((item, index) => `"key.${index}": ${item}`)
        .join(", ")} }`;
    case "unknown":
      throw new Error("A field of an unknown type is skipped.");
  }
}

function itemsOf(item: ValueType, filler: Filler): string[] {
  const isNew = (type: ValueType): boolean => type.kind !== "object" || !filler.expanded.has(type.shape);
  if (item.kind === "union") {
    return item.members.flatMap((member) => (canFill(member) && isNew(member) ? plainValue(member, filler) : []));
  }
  if (!isNew(item)) return [];
  const length = filler.random.pick(item.kind === "scalar" ? [0, 1, 1, 2, 3] : [1, 1, 2]);
  return Array.from({ length }, () => fillValue(item, filler));
}
