import type { Op } from "../record/op";
import { childPlace, errorAt, type Place } from "../schema/place";
import { blockType } from "../schema/shape";
import { describe, isDictionary, type Dictionary } from "../values/kinds";
import { entriesOf, ListDraft, ObjectDraft, type Draft, type Scope } from "./draft";

export function createObject(place: Place): ObjectDraft {
  const shape = blockType(place.type)?.shape();
  return new ObjectDraft(shape?.constants.length ? new Map(shape.constants) : new Map(), shape, true);
}

/** The object or map that is there, ready for edits; `undefined` if there is none. */
export function openObject(draft: Draft, place: Place): ObjectDraft | undefined {
  if (draft instanceof ObjectDraft) return draft;
  if (draft === undefined || draft === null) return undefined;
  const entries = entriesOf(draft);
  if (entries !== undefined)
    return new ObjectDraft(entries as Map<string, Draft>, blockType(place.type)?.shape(), false);
  // Another member of a union makes way for the object.
  if (place.type.kind === "union") return undefined;
  throw errorAt(
    place,
    `holds ${draft instanceof ListDraft ? "a list" : describe(draft)}, so it has no fields to edit.`,
  );
}

/** Applies `op` to one entry. The object is created only if that sets something. */
export function applyAt(draft: Draft, key: string, op: Op, place: Place, scope: Scope): Draft {
  let object = openObject(draft, place);
  const before = object?.entries.get(key);
  const after = scope.apply(before, op, childPlace(place, key));
  if (after !== undefined) {
    object ??= createObject(place);
    object.entries.set(key, after);
  } else if (object?.entries.delete(key) && before !== undefined && object.shape?.required.includes(key)) {
    (object.dropped ??= []).push(key);
  }
  return object ?? draft;
}

function expectRecord(value: unknown, place: Place): Dictionary | undefined {
  if (value === undefined || value === null) return undefined;
  if (isDictionary(value)) return value;
  throw errorAt(place, `takes a record, but its Input resolved to ${describe(value)}.`);
}

/** A map call's Input has resolved. Its entries follow the rules for plain ones. */
export function setMap(record: unknown, place: Place, scope: Scope): Draft {
  return record === undefined || record === null ? undefined : addEntries({}, record, place, scope);
}

export function addEntries(draft: Draft, record: unknown, place: Place, scope: Scope): Draft {
  let map = draft;
  for (const [key, value] of Object.entries(expectRecord(record, place) ?? {})) {
    map = applyAt(map, key, { kind: "merge", value, mode: "replace", explicit: true }, place, scope);
  }
  return map;
}
