import { blockShape, fieldKind, membersOf } from "../model/fields";
import type { Field, Shape, ValueType } from "../model/sdk";
import { quote, type Imports } from "./printer";

/** A field's type on its builder: one of core's generic field types. `result` is what a call returns. */
export function fieldType(field: Field, shape: Shape, result: string, imports: Imports): string {
  const { type } = field;
  const absent: Optional = [
    field.required ? (type.nullable ? "null" : "never") : imports.core("Unset"),
    imports.core("Unset"),
  ];
  const declared = (): string => `${imports.type(shape.sdkType)}[${quote(field.name)}]`;
  const builderOf = (of: ValueType): string => {
    const id = blockShape(of);
    return id === undefined ? "never" : imports.builder(id);
  };

  if (type.kind === "object") {
    return generic(imports.core("ObjectField"), [builderOf(type), result], absent, [mode(type), '"input"']);
  }
  if (type.kind !== "list" && type.kind !== "map") {
    const unknown = type.kind === "unknown";
    const value = unknown
      ? declared()
      : namesDependency(type)
        ? imports.plainValue(declared())
        : valueType(type, imports);
    // `any` and the SDK's own type already say whether they take an Input.
    const outer = unknown ? '"plain"' : mode(type);
    return generic(imports.core("ValueField"), [value, result], absent, [outer, '"input"'], [builderOf(type), "never"]);
  }

  const { item } = type;
  const modes: Optional[] = [absent, [mode(type), '"input"'], [mode(item), mode(type)]];
  const kind = fieldKind(type);
  if (kind === "object list") return generic(imports.core("ObjectListField"), [builderOf(item), result], ...modes);
  if (kind === "object map") return generic(imports.core("ObjectMapField"), [builderOf(item), result], ...modes);
  const itemType = namesDependency(item)
    ? imports.plainValue(`${imports.plainValue(declared())}[${type.kind === "list" ? "number" : "string"}]`)
    : valueType(item, imports);
  const value = [itemType, result];
  if (kind === "whole list") return generic(imports.core("WholeListField"), value, ...modes);
  if (kind === "map") return generic(imports.core("MapField"), value, ...modes, [builderOf(item), "never"]);
  const skipsFalse = membersOf(item).every(
    (member) => member.kind === "object" || (member.kind === "named" && member.of === "foreign"),
  );
  return generic(
    imports.core("ListField"),
    value,
    ...modes,
    [builderOf(item), "never"],
    [skipsFalse ? "false" : "never", "never"],
  );
}

type Optional = readonly [argument: string, byDefault: string];

/** Leaves out the trailing type arguments that have their default. */
function generic(name: string, required: readonly string[], ...optional: readonly Optional[]): string {
  const count = optional.findLastIndex(([argument, byDefault]) => argument !== byDefault) + 1;
  return `${name}<${[...required, ...optional.slice(0, count).map(([argument]) => argument)].join(", ")}>`;
}

function mode(type: ValueType): string {
  return type.input ? '"input"' : '"plain"';
}

/**
 * Whether it names a type from one of the SDK's dependencies. The user's project may have another version of that
 * package, or none, so such a type is not imported but taken from the SDK's own field.
 */
function namesDependency(type: ValueType): boolean {
  if (type.kind === "list" || type.kind === "map") return namesDependency(type.item);
  if (type.kind === "union") return type.members.some(namesDependency);
  return type.kind === "named" && type.name.external && type.name.from !== "@pulumi/pulumi";
}

/** A builder's parameter takes an object as a `Literal`, which no block passes for. An interface has it as an SDK would. */
type Position = "parameter" | "interface";

/** The plain value, without the Input around it. */
function valueType(type: ValueType, imports: Imports, position: Position = "parameter"): string {
  return withoutNull(type, imports, position) + (type.nullable ? " | null" : "");
}

function withoutNull(type: ValueType, imports: Imports, position: Position): string {
  switch (type.kind) {
    case "scalar":
      return type.name;
    case "constant":
      return quote(type.value);
    case "enum":
    case "named":
      return imports.type(type.name);
    case "object": {
      const { shapes, outputTypes } = imports.context.sdk;
      const { sdkType } = shapes.get(type.shape) ?? outputTypes.get(type.shape)!;
      return position === "parameter" ? `${imports.core("Literal")}<${imports.type(sdkType)}>` : imports.type(sdkType);
    }
    case "list":
      return `Array<${innerType(type.item, imports, position)}>`;
    case "map":
      return `{ [key: string]: ${innerType(type.item, imports, position)} }`;
    case "union": {
      const offersValues = type.members.some(({ kind }) => kind === "enum" || kind === "constant");
      const members = type.members.map((member) => valueType(member, imports, position));
      return members
        .map((member) => (offersValues && member === "string" ? imports.core("AnyString") : member))
        .join(" | ");
    }
    case "any":
      return "any";
    case "unknown":
      throw new Error("Only a whole field has an unknown type.");
  }
}

/** A value as args hold it, with the Input around it. */
export function innerType(
  type: ValueType,
  imports: Imports,
  position: Position = "parameter",
  optional = false,
): string {
  const value = valueType(type, imports, position) + (optional ? " | undefined" : "");
  return type.input && type.kind !== "any" ? `${imports.core("Input")}<${value}>` : value;
}
