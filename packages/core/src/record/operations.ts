// What each kind of field can be asked to do.
import { blockType, listType, membersOf, type FieldType } from "../schema/shape";
import { callList, listOperations, objectListOperations } from "./list-field";
import { callMap, mapOperations, objectMapOperations } from "./map-field";
import { recordOptions } from "./options";
import { objectOperations, partOperations } from "./parts";
import { checkBuilder, readingOperations, when } from "./reading";
import type { Operations, Recorder } from "./slot";
import { callValue } from "./value-field";

export const builderOperations: Operations = {
  ...partOperations,
  $check: checkBuilder,
  $when: when,
  $options: recordOptions,
};

export function callOf({ kind }: FieldType): Recorder {
  return kind === "list" ? callList : kind === "map" ? callMap : callValue;
}

export function operationsOf(type: FieldType): Operations {
  const list = listType(type);
  return {
    ...(list && (list.item.kind === "object" ? objectListOperations : listOperations)),
    ...(type.kind === "map" && (type.item.kind === "object" ? objectMapOperations : mapOperations)),
    ...((type.kind === "map" || type.kind === "any") && partOperations),
    ...(blockType(type) && objectOperations),
    ...readingOperations,
  };
}

export function takesText(type: FieldType): boolean {
  return membersOf(type).some(({ kind }) => kind === "scalar" || kind === "any" || kind === "foreign");
}
