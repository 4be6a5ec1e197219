// The forms that a field's call takes, as TypeScript. A test compiles them against core's field types.
import {
  blockShape,
  fieldKind,
  isIdentifier,
  membersOf,
  type Field,
  type ShapeId,
  type ValueType,
} from "@pulumi-builders/generator";
import { shortName } from "../site/site";
import { join, markup, type Content } from "../text/markup";

/** Links to a shape's page, under the name of its builder or of the SDK's type. */
export interface ShapeLinks {
  builder(id: ShapeId): Content;
  args(id: ShapeId): Content;
}

export const generic = (name: string, argument: Content): Content => [name, "<", argument, ">"];

export type EnumType = Extract<ValueType, { kind: "enum" }>;

export function enumsIn(type: ValueType): EnumType[] {
  return membersOf(type).flatMap((member) => {
    if (member.kind === "list" || member.kind === "map") return enumsIn(member.item);
    return member.kind === "enum" ? [member] : [];
  });
}

/** A line for each form, and one for the type that a list's or a map's forms share. */
export function callForms({ property, type, required }: Field, links: ShapeLinks): Content[] {
  const name = isIdentifier(property) ? property : `[${JSON.stringify(property)}]`;
  const call = (...parameter: Content[]): Content => markup`<b>${name}</b>(${parameter})`;
  const whole = takes(type, links, !required);
  const block = (of: ValueType): Content[] => {
    const id = blockShape(of);
    return id === undefined ? [] : [generic("Block", links.builder(id))];
  };

  if (type.kind === "map") {
    return [
      call("...pairs: [string, Value][]"),
      call("record: Record<string, Value> | ", whole),
      ["type Value = ", join([takes(type.item, links, true), ...block(type.item)], " | ")],
    ];
  }
  if (type.kind !== "list") return [call("value: ", whole), ...block(type).map((form) => call("block: ", form))];
  if (fieldKind(type) === "whole list") return [call("list: ", whole)];
  const allObjects = membersOf(type.item).every(
    (member) => member.kind === "object" || (member.kind === "named" && member.of === "foreign"),
  );
  const skipped = allObjects ? ["false", "undefined"] : ["undefined"];
  return [
    call("...items: Item[]"),
    call("list: Item[] | ", whole),
    ["type Item = ", join([takes(type.item, links), ...block(type.item), ...skipped], " | ")],
  ];
}

function takes(type: ValueType, links: ShapeLinks, unsets = false): Content {
  const plain = plainType(type, links);
  // Both already say whether they take an Input or `undefined`.
  if (type.kind === "any" || type.kind === "unknown") return plain;
  const value = unsets ? [plain, " | undefined"] : plain;
  return type.input ? generic("Input", value) : value;
}

/** Without the Input around it. */
export function plainType(type: ValueType, links: ShapeLinks): Content {
  return [withoutNull(type, links), type.nullable && " | null"];
}

function withoutNull(type: ValueType, links: ShapeLinks): Content {
  switch (type.kind) {
    case "scalar":
      return type.name;
    case "constant":
      return markup`<span class="hljs-string">${JSON.stringify(type.value)}</span>`;
    case "enum":
    case "named":
      return shortName(type.name);
    case "any":
      return "any";
    case "unknown":
      return type.text;
    case "object":
      return links.args(type.shape);
    case "list":
      return (type.item.kind === "union" || type.item.nullable) && !type.item.input
        ? ["(", takes(type.item, links), ")[]"]
        : [takes(type.item, links), "[]"];
    case "map":
      return generic("Record", ["string, ", takes(type.item, links)]);
    case "union":
      return join(
        type.members.map((member) => plainType(member, links)),
        " | ",
      );
  }
}
