// The forms that a field's call takes, as TypeScript. A test compiles them against core's field types.
import {
  blockShape,
  fieldKind,
  membersOf,
  type Field,
  type ShapeId,
  type TypeName,
  type ValueType,
} from "@pulumi-builders/generator";
import { join, markup, type Content } from "../text/markup";

/** Links to a shape's page, under the name of its builder or of the SDK's type. */
export interface ShapeLinks {
  builder(id: ShapeId): Content;
  args(id: ShapeId): Content;
}

export const shortName = ({ name }: TypeName): string => name.slice(name.lastIndexOf(".") + 1);

export const generic = (name: string, argument: Content): Content => [name, "<", argument, ">"];

/** The parameter of each form. */
export function callForms({ type, required }: Field, links: ShapeLinks): Content[] {
  const whole = takes(type, links, !required);
  const block = (of: ValueType): Content[] => {
    const id = blockShape(of);
    return id === undefined ? [] : [generic("Block", links.builder(id))];
  };
  if (type.kind !== "list" && type.kind !== "map") {
    return [["value: ", whole], ...block(type).map((form) => ["block: ", form])];
  }

  const item = [takes(type.item, links), ...block(type.item)];
  if (type.kind === "map") {
    const value = join(item, " | ");
    const withBlocks = item.length > 1 ? [["record: ", generic("Record", ["string, ", value])]] : [];
    return [["record: ", whole], ...withBlocks, ["...pairs: [string, ", value, "][]"]];
  }
  if (fieldKind(type) === "whole list") return [["list: ", whole]];
  const allObjects = membersOf(type.item).every(
    (member) => member.kind === "object" || (member.kind === "named" && member.of === "foreign"),
  );
  const skipped = allObjects ? ["false", "undefined"] : ["undefined"];
  return [
    ["...items: (", join([...item, ...skipped], " | "), ")[]"],
    ["list: ", whole],
  ];
}

function takes(type: ValueType, links: ShapeLinks, unsets = false): Content {
  const plain = plainType(type, links, (item) => takes(item, links));
  // Both already say whether they take an Input or `undefined`.
  if (type.kind === "any" || type.kind === "unknown") return plain;
  const value = unsets ? [plain, " | undefined"] : plain;
  return type.input ? generic("Input", value) : value;
}

function plainType(type: ValueType, links: ShapeLinks, itemType: (item: ValueType) => Content): Content {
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
      return type.item.kind === "union" && !type.item.input
        ? ["(", itemType(type.item), ")[]"]
        : [itemType(type.item), "[]"];
    case "map":
      return generic("Record", ["string, ", itemType(type.item)]);
    case "union":
      return join(
        type.members.map((member) => plainType(member, links, itemType)),
        " | ",
      );
  }
}
