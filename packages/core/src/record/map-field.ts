import { errorAt } from "../schema/place";
import { describe, isBlock, isBuilder, isDictionary, isLazy, type Dictionary } from "../values/kinds";
import { checkText, keysOf, snapshot } from "../values/snapshot";
import { enter, expectArguments, expectBlock, type Operations, type Recorder, type Target } from "./target";
import { recordValue } from "./value-field";

type Entry = readonly [key: string, value: unknown];

export const callMap: Recorder = (target, args) => {
  const first = args[0];
  if (args.length === 1 && (first === undefined || first === null || isLazy(first))) {
    return target.emit({ kind: "setMap", value: first });
  }
  // The usual map, of plain strings, needs no op for each entry.
  if (args.length === 1 && isRecord(first) && Object.values(first).every(isString)) return recordValue(target, first);
  const entries = readEntries(target, args);
  target.emit({ kind: "set", value: {} });
  for (const [key, value] of entries) recordValue(enter(target, key), value);
};

const add: Recorder = (target, args) => {
  const first = args[0];
  if (args.length === 1 && (first === undefined || first === null || isLazy(first))) {
    return target.emit({ kind: "addEntries", value: first });
  }
  for (const [key, value] of readEntries(target, args)) {
    const entry = enter(target, key);
    if (isBlock(value)) {
      entry.emit({ kind: "set", value: undefined });
      recordValue(entry, value);
    } else {
      entry.emit({ kind: "merge", value: snapshot(value, entry.place), mode: "replace", explicit: true });
    }
  }
};

const remove: Recorder = (target, keys) => {
  for (const key of keys) enter(target, readKey(target, key)).emit({ kind: "set", value: undefined });
};

const upsert: Recorder = (target, args) => {
  expectArguments(target, args, 2, "upsert takes a key and a block");
  const entry = enter(target, readKey(target, args[0]));
  const block = expectBlock(target, args[1], "upsert");
  entry.emit({ kind: "create" });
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

function isString(value: unknown): boolean {
  return typeof value === "string";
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
