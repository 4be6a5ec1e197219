import { wildcard } from "../schema/path-syntax";
import { childPlace, errorAt } from "../schema/place";
import { childType, mayBeList } from "../schema/shape";
import { checkItem, isSkipped } from "../values/items";
import { describe, isLazy } from "../values/kinds";
import { snapshot } from "../values/snapshot";
import type { EditOp, Op } from "./op";
import {
  collect,
  emit,
  expectArguments,
  expectBlock,
  reserve,
  type Operations,
  type Recorder,
  type Target,
} from "./target";
import { recordValue } from "./value-field";
import { readWhere } from "./where";

export const callList: Recorder = (target, args) => {
  const { place } = target;
  const first = args[0];
  const lone = args.length === 1;
  if (lone && (first === undefined || first === null)) return emit(target, { kind: "set", value: undefined });

  if (args.length > 0 && mayBeList(childType(place.type, 0))) {
    expectArguments(target.place, args, 1, "takes the whole list");
    if (!Array.isArray(first) && !isLazy(first)) {
      throw errorAt(place, `takes the whole list, but got ${describe(first)}.`);
    }
    return recordValue(target, first);
  }
  if (lone && isLazy(first) && place.type.input) return emit(target, { kind: "setList", value: first });

  const items = lone && Array.isArray(first) ? first : args;
  recordItems(target, items, "setItems");
};

function recordItems(target: Target, items: readonly unknown[], kind: "add" | "setItems"): void {
  const room = reserve(target);
  const ops: Op[] = [];
  for (const item of items) {
    // Only a new list's indexes are known, for errors to give.
    const place = childPlace(target.place, kind === "setItems" ? ops.length : wildcard);
    if (isSkipped(item, place)) continue;
    checkItem(item, place);
    const record: Op[] = [];
    recordValue({ place, play: target.play, sink: record, key: undefined }, item);
    ops.push(record.length === 1 ? record[0]! : { kind: "all", ops: record });
  }
  room.push({ kind, ops });
}

const add: Recorder = (target, items) => recordItems(target, items, "add");

const addAll: Recorder = (target, args) => {
  expectArguments(target.place, args, 1, "addAll takes one list");
  const [list] = args;
  if (Array.isArray(list)) add(target, list);
  else emit(target, { kind: "addAll", value: snapshot(list, target.place) });
};

const removeValues: Recorder = (target, values) => {
  const item = childPlace(target.place, wildcard);
  for (const value of values) checkItem(value, item);
  const patterns = values.filter((value) => value !== undefined).map((value) => snapshot(value, item));
  emit(target, { kind: "remove", patterns, exact: true });
};

const removeWhere: Recorder = (target, args) => {
  expectArguments(target.place, args, 1, "remove takes one partial item");
  emit(target, { kind: "remove", patterns: [readWhere(args[0], childPlace(target.place, wildcard))], exact: false });
};

function editing(kind: EditOp["kind"]): Recorder {
  return (target, args) => {
    const everyItem = kind === "each" && args.length === 1;
    if (!everyItem) expectArguments(target.place, args, 2, `${kind} takes a partial item and a block`);
    const item = childPlace(target.place, wildcard);
    const where = everyItem ? undefined : readWhere(args[0], item);
    const block = expectBlock(target.place, args.at(-1), kind);
    reserve(target).push({ kind, where, op: collect(target.play, item, block) });
  };
}

export const listOperations: Operations = new Map([
  ["add", add],
  ["addAll", addAll],
  ["remove", removeValues],
]);

export const objectListOperations: Operations = new Map([
  ...listOperations,
  ["remove", removeWhere],
  ["each", editing("each")],
  ["edit", editing("edit")],
  ["upsert", editing("upsert")],
]);
