// The interfaces that no SDK declares.
import type { OutputField, OutputType, Shape } from "../model/sdk";
import { innerType } from "./field-type";
import { docComment, memberName, type Imports } from "./printer";

export function declareArgs(shape: Shape, imports: Imports): string[] {
  const lines = shape.fields.flatMap((field) => {
    const type = field.required ? innerType(field.type, imports) : innerType(field.type, imports, "undefined");
    return member(field, type);
  });
  return declareInterface(shape, lines);
}

export function declareOutputType(type: OutputType, imports: Imports): string[] {
  return declareInterface(
    type,
    type.fields.flatMap((field) => member(field, innerType(field.type, imports))),
  );
}

function declareInterface({ sdkType, docs, open }: Shape | OutputType, lines: readonly string[]): string[] {
  const others = open ? ["  [key: string]: any;"] : [];
  return [...docComment(docs), `export interface ${sdkType.name} {`, ...lines, ...others, "}"];
}

function member({ name, required, docs }: OutputField, type: string): string[] {
  return [...docComment(docs, "  "), `  ${memberName(name)}${required ? "" : "?"}: ${type};`];
}
