// Checked data as a plan for the printer, in the forms that plain SDK code gets.
import { fieldKind, fieldsToSet, type Field, type ValueType } from "@pulumi-builders/generator";
import type { Block, Code, Value } from "../plan/plan";
import type { Data, KeyedEntry } from "./data";
import type { Text } from "./literal";

/** A block for an object whose entries can each be a call, and else a literal. */
export function planObject(data: Data, subject: string): Block<Text> | Code<Text> {
  if (data.kind !== "mapping" || data.entries.length === 0 || !data.entries.every(isCallable)) return literal(data);
  const calls = data.entries.map(({ field, data: value, comments }) => ({
    property: field!.property,
    value: planField(value, field!),
    comments,
  }));
  return { kind: "block", subject, hasRequiredFields: fieldsToSet(data.shape!).length > 0, calls };
}

/** A free-form key's call may not compile, and that of a list or a map of objects takes no null among them. */
function isCallable({ field, data }: KeyedEntry): boolean {
  if (field === undefined) return false;
  const holdsNull = data.kind !== "scalar" && data.entries.some((entry) => isNull(entry.data));
  return !(holdsNull && ["object list", "object map"].includes(fieldKind(field.type)));
}

function isNull(data: Data): boolean {
  return data.kind === "scalar" && data.value === null;
}

function planField(data: Data, { name, type }: Field): Value<Text> {
  if (data.kind !== "list" || type.kind !== "list" || fieldKind(type) === "whole list" || data.entries.length === 0)
    return planValue(data, type, name);
  const items = data.entries.map(({ data: item, comments }) => ({ value: planValue(item, type.item, name), comments }));
  // A lone null would stand for the whole list.
  return { kind: "list", items, brackets: data.entries.some((item) => isNull(item.data)) };
}

function planValue(data: Data, type: ValueType, name: string): Block<Text> | Code<Text> {
  return type.kind === "object" ? planObject(data, name) : literal(data);
}

function literal(data: Data): Code<Text> {
  return { kind: "code", text: data, defined: !isNull(data) };
}
