import path from "node:path";
import { importPath } from "../model/names";
import type { Resource, Shape, ShapeId, ValueType } from "../model/sdk";
import {
  abi,
  banner,
  literalKey,
  moduleSpecifier,
  packageSpecifier,
  quote,
  relativeSpecifier,
  sdkSpecifier,
  type Target,
} from "./printer";
import type { Unit } from "./unit";

export const sdkEntryFile = "_sdk.js";

/** The file that tells core which SDK the builders are for, and how to ask which is installed. */
export function emitSdkEntry(target: Target): string {
  const { sdk } = target;
  return `${banner(sdk)}
"use strict";
exports.name = ${quote(target.sdkSpecifier.startsWith(".") ? sdk.name : target.sdkSpecifier)};
exports.version = ${quote(sdk.version)};
exports.installedVersion = () => require(${quote(packageSpecifier(target, "", "package.json"))}).version;
`;
}

/** A generated module's `.js`: a table for core to interpret, and the exports that Node's ESM loader can see. */
export function emitTable(unit: Unit, target: Target): string {
  const { sdk } = target;
  const imported = new Set<string>();
  const key = (id: ShapeId): string => quote(sdk.shapes.get(id)!.builderName.replace(/Builder(_*)$/, "$1"));
  const reference = (id: ShapeId): string => {
    const { module, nested } = sdk.shapes.get(id)!;
    const folder = importPath(module, nested);
    if (folder === unit.folder) return `{ object: ${key(id)} }`;
    imported.add(folder);
    return `{ object: ${key(id)}, from: ${quote(folder)} }`;
  };

  const shapes = unit.shapes.map((shape) => `    ${key(shape.id)}: ${shapeEntry(shape, reference)},`);
  const hasMembers = unit.resources.length + unit.invokes.length > 0;
  const lines = [
    banner(sdk),
    '"use strict";',
    'Object.defineProperty(exports, "__esModule", { value: true });',
    `const abi = require(${quote(abi)});`,
    "",
    "const define = abi.defineModule(exports, {",
    `  sdk: require(${quote(relativeSpecifier(unit.folder, sdkEntryFile))}),`,
    ...(hasMembers
      ? [`  load: () => require(${quote(sdkSpecifier(target, unit.folder, path.posix.join(unit.module, "index")))}),`]
      : []),
    "  imports: {",
    ...[...imported].map(
      (folder) => `    ${literalKey(folder)}: () => require(${quote(moduleSpecifier(unit.folder, folder))}),`,
    ),
    "  },",
    "  shapes: () => ({",
    ...shapes,
    "  }),",
    "});",
    "",
    ...(unit.topLevel ? ["exports.BuilderError = abi.BuilderError;"] : []),
    ...unit.resources.map(
      (resource) =>
        `exports.${resource.functionName} = define.resource(${quote(resource.className)}, ${key(resource.args)}, ${resourceEntry(resource)});`,
    ),
    ...unit.invokes.map(
      ({ name, args }) =>
        `exports.${name} = define.invoke(${[quote(name), ...(args ? [key(args.shape)] : [])].join(", ")});`,
    ),
    ...unit.shapes.map(
      ({ id, argsFunctionName: name }) => `exports.${name} = define.args(${quote(name)}, ${key(id)});`,
    ),
  ];
  return `${lines.join("\n")}\n`;
}

function object(entries: readonly (string | false)[]): string {
  const present = entries.filter(Boolean);
  return present.length === 0 ? "{}" : `{ ${present.join(", ")} }`;
}

const list = (values: readonly string[]): string => `[${values.map(quote).join(", ")}]`;

function resourceEntry({ kind, transformable, secretFields }: Resource): string {
  return object([
    kind === "provider" && "provider: true",
    transformable && "transform: true",
    transformable && secretFields.length > 0 && `secrets: ${list(secretFields)}`,
  ]);
}

function shapeEntry({ fields, open }: Shape, reference: (id: ShapeId) => string): string {
  const required = fields.filter((field) => field.required).map((field) => field.name);
  const renamed = fields.filter((field) => field.property !== field.name);
  return object([
    `fields: ${object(fields.map((field) => `${literalKey(field.name)}: ${typeEntry(field.type, reference)}`))}`,
    required.length > 0 && `required: ${list(required)}`,
    renamed.length > 0 &&
      `renamed: ${object(renamed.map((field) => `${literalKey(field.name)}: ${quote(field.property)}`))}`,
    open && "open: true",
  ]);
}

function typeEntry(type: ValueType, reference: (id: ShapeId) => string): string {
  const entry = bareEntry(type, reference);
  return type.input ? entry : `{ plain: ${entry} }`;
}

function bareEntry(type: ValueType, reference: (id: ShapeId) => string): string {
  switch (type.kind) {
    case "scalar":
    case "enum":
      return '"scalar"';
    case "any":
      return '"any"';
    case "named":
      return type.of === "foreign" ? '"foreign"' : '"scalar"';
    case "unknown":
      return type.holdsFunctions ? '"function"' : '"foreign"';
    case "constant":
      return `{ constant: ${quote(type.value)} }`;
    case "object":
      return reference(type.shape);
    case "list":
    case "map":
      return `{ ${type.kind}: ${typeEntry(type.item, reference)} }`;
    case "union": {
      const members = new Set(
        type.members.map((member) => (member.kind === "constant" ? '"scalar"' : bareEntry(member, reference))),
      );
      const [only] = members;
      return members.size === 1 && only === '"scalar"' ? only : `{ union: [${[...members].join(", ")}] }`;
    }
  }
}
