import { errorAt } from "../schema/place";
import { describe, isBlock, isBuilder, isDictionary, isLazy, type Dictionary } from "../values/kinds";
import { checkText, keysOf, snapshot } from "../values/snapshot";
import { createOp, type Op } from "./op";
import {
  emit,
  enter,
  expectArguments,
  expectBlock,
  reserve,
  type Operations,
  type Recorder,
  type Target,
} from "./target";
import { recordValue } from "./value-field";

type Entry = readonly [key: string, value: unknown];

export const callMap: Recorder = (target, args) => {
  if (isWholeInput(args)) return emit(target, { kind: "setMap", value: args[0] });
  recordEntries(target, args, [{ kind: "set", value: {} }], recordValue);
};

const add: Recorder = (target, args) => {
  if (isWholeInput(args)) emit(target, { kind: "addEntries", value: args[0] });
  else recordEntries(target, args, [], addEntry);
};

function addEntry(entry: Target, value: unknown): void {
  if (isBlock(value)) {
    emit(entry, { kind: "set", value: undefined });
    recordValue(entry, value);
  } else {
    emit(entry, { kind: "merge", value: snapshot(value, entry.place), mode: "replace", explicit: true });
  }
}

/** Records `ops` and then every entry, or nothing if one is refused. */
function recordEntries(target: Target, args: readonly unknown[], ops: Op[], recordEntry: typeof recordValue): void {
  const entries = readEntries(target, args);
  const room = reserve(target);
  const map = { place: target.place, play: target.play, sink: ops, key: undefined };
  for (const [key, value] of entries) recordEntry(enter(map, key), value);
  room.push({ kind: "all", ops });
}

const remove: Recorder = (target, keys) => {
  for (const key of keys) emit(enter(target, readKey(target, key)), { kind: "set", value: undefined });
};

const upsert: Recorder = (target, args) => {
  expectArguments(target.place, args, 2, "upsert takes a key and a block");
  const entry = enter(target, readKey(target, args[0]));
  const block = expectBlock(target.place, args[1], "upsert");
  emit(entry, createOp);
  entry.play(block, entry, false);
};

function readEntries(target: Target, args: readonly unknown[]): Entry[] {
  const first = args[0];
  if (args.length === 1 && isRecord(first)) {
    return keysOf(first, target.place).map((key) => [readKey(target, key), first[key]]);
  }
  return args.map((pair) => {
    if (Array.isArray(pair) && pair.length === 2) return [readKey(target, pair[0]), pair[1]];
    const got = Array.isArray(pair) ? `a list of ${pair.length}` : describe(pair);
    throw errorAt(target.place, `takes one record, or [key, value] pairs as separate arguments, but got ${got}.`);
  });
}

function isRecord(value: unknown): value is Dictionary {
  return isDictionary(value) && !isBuilder(value);
}

/** Whether a call has one argument, whose entries can't be read here. */
function isWholeInput(args: readonly unknown[]): boolean {
  return args.length === 1 && (args[0] === undefined || args[0] === null || isLazy(args[0]));
}

function readKey(target: Target, key: unknown): string {
  if (typeof key === "string") return checkText(key, target.place);
  throw errorAt(target.place, `a key must be a string, but got ${describe(key)}.`);
}

export const mapOperations: Operations = new Map([
  ["add", add],
  ["remove", remove],
]);

export const objectMapOperations: Operations = new Map([...mapOperations, ["upsert", upsert]]);
