import { createHash } from "node:crypto";
import {
  emitSdk,
  fieldsToSet,
  importPath,
  type Docs,
  type Module,
  type Sdk,
  type Shape,
  type ShapeId,
  type ValueType,
} from "@pulumi-builders/generator";
import type { Api, Entry, Member } from "./api";

/** Sorted throughout, so that an SDK that only reorders its declarations has the same entries. */
export function describeApi(sdk: Sdk): Api {
  const entries = [...sdk.modules.flatMap((module) => describeModule(module, sdk)), ...describeEnums(sdk)];
  return {
    sdkName: sdk.name,
    sdkVersion: sdk.version,
    code: digestCode(sdk),
    entries: sortBy(entries, ({ module, kind, name }) => `${module} ${kind} ${name}`),
  };
}

function describeModule({ path, resources, invokes, args, inputs }: Module, sdk: Sdk): Entry[] {
  const entry = (kind: Entry["kind"], name: string, type: string, docs: Docs): Entry => ({
    ...member(name, type, docs),
    module: path,
    kind,
    members: [],
  });
  return [
    ...resources.map(({ functionName, args: shape, transformable, docs }) =>
      entry("resource", functionName, shapeName(shape, path, sdk) + (transformable ? "" : ", no transform"), docs),
    ),
    ...invokes.map(({ name, args: takes, docs }) =>
      entry("invoke", name, takes ? shapeName(takes.shape, path, sdk) : "as in the SDK", docs),
    ),
    ...[...args, ...inputs].map((shape) => describeShape(shape, sdk)),
  ];
}

function describeShape(shape: Shape, sdk: Sdk): Entry {
  const required = fieldsToSet(shape);
  const fields = shape.fields.map((field) => ({
    ...member(field.property, typeText(field.type, true, shape.module, sdk), field.docs),
    required: required.includes(field),
  }));
  return {
    ...member(shape.builderName, shape.open ? "open" : "", shape.docs),
    module: importPath(shape.module, shape.nested),
    kind: "builder",
    members: sortBy(fields, ({ name }) => name),
  };
}

function describeEnums(sdk: Sdk): Entry[] {
  const enums = new Map<string, Entry>();
  const visit = (type: ValueType): void => {
    if (type.kind === "list" || type.kind === "map") visit(type.item);
    if (type.kind === "union") type.members.forEach(visit);
    if (type.kind !== "enum") return;
    const names = [...type.name.from.replace(/^types\/enums\/?/, "").split("/"), ...type.name.name.split(".")];
    const path = names.filter((name) => name !== "" && name !== "index");
    const values = new Set(type.values.map(({ value }) => String(value)));
    enums.set(path.join("/"), {
      ...member(path.at(-1)!, ""),
      module: path.slice(0, -1).join("/"),
      kind: "enum",
      members: [...values].toSorted().map((value) => member(value, "")),
    });
  };
  for (const shape of sdk.shapes.values()) shape.fields.forEach(({ type }) => visit(type));
  return [...enums.values()];
}

function member(name: string, type: string, docs?: Docs): Member {
  return { name, type, required: false, deprecated: docs?.deprecated !== undefined };
}

/** Says `plain` or `input` only where a type differs from what holds it. A field takes an Input by default. */
function typeText(type: ValueType, inInput: boolean, module: string, sdk: Sdk): string {
  const inner = (of: ValueType): string => typeText(of, type.input, module, sdk);
  const bare = (): string => {
    switch (type.kind) {
      case "scalar":
        return type.name;
      case "any":
        return "any";
      case "constant":
        return JSON.stringify(type.value);
      case "enum":
      case "named":
        return type.name.name.split(".").at(-1)!;
      case "object":
        return shapeName(type.shape, module, sdk);
      case "list":
      case "map":
        return `${type.kind}<${inner(type.item)}>`;
      case "union":
        return type.members
          .map((of) => inner({ ...of, input: type.input }))
          .toSorted()
          .join(" | ");
      case "unknown":
        return type.text.replaceAll(/\s+/g, " ").trim();
    }
  };
  return type.input === inInput ? bare() : `${type.input ? "input" : "plain"} ${bare()}`;
}

function shapeName(id: ShapeId, from: string, sdk: Sdk): string {
  const { module, builderName } = sdk.shapes.get(id)!;
  return (module === from ? "" : `${module}/`) + builderName.replace(/Builder$/, "");
}

function digestCode(sdk: Sdk): string {
  const hash = createHash("sha256");
  for (const { path, text } of emitSdk(sdk)) hash.update(`${path}\n${text.replaceAll(/^ *(\/\/|\/?\*).*\n/gm, "")}`);
  return hash.digest("hex").slice(0, 16);
}

function sortBy<T>(items: readonly T[], key: (item: T) => string): T[] {
  return items.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}
