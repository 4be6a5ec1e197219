import type { MergeOp } from "../record/op";
import { errorAt, type Place } from "../schema/place";
import { membersOf, type FieldType } from "../schema/shape";
import { keptItems } from "../values/items";
import { describe, isDictionary, type Dictionary, type Lazy } from "../values/kinds";
import { defer, deferFor, entriesOf, isUnset, isWaiting, type Draft, type Scope } from "./draft";
import { applyAt, createObject } from "./object";
import { chooseMember, type Choice } from "./union";

function mayMerge(type: FieldType): boolean {
  return membersOf(type).some(
    ({ kind }) => kind === "object" || kind === "map" || kind === "any" || kind === "foreign",
  );
}

/** Merges an Input that has not resolved. It waits for no more than the result may need. */
export function mergeLater(draft: Draft, op: MergeOp, value: Lazy, place: Place): Draft {
  if (op.mode === "defaults") {
    if (isWaiting(draft)) return defer(draft, op, place);
    const merges = mayMerge(place.type) && entriesOf(draft) !== undefined;
    return merges || isUnset(draft, place) ? deferFor(draft, op, place, [value]) : draft;
  }
  const needsDraft = op.mode === "use" && (place.type.kind === "object" || place.type.kind === "map");
  return (needsDraft ? defer : deferFor)(draft, op, place, [value]);
}

/** Objects and maps merge, all else replaces, `undefined` changes nothing and `null` unsets. */
export function merge(draft: Draft, op: MergeOp, place: Place, scope: Scope): Draft {
  const { value, mode } = op;
  if (value === undefined) return draft;
  if (!op.explicit && !isDictionary(value)) {
    if (value === null || value === false) return draft;
    throw errorAt(place, `partial args must be an object, but their Input resolved to ${describe(value)}.`);
  }
  if (isUnset(value, place)) return mode === "defaults" ? draft : undefined;

  const merges = mode !== "replace" && isDictionary(value) && mayMerge(place.type);
  if (!merges && mode !== "defaults") return wholeValue(value, place);
  if (isWaiting(draft)) return defer(draft, op, place);
  if (!merges) return isUnset(draft, place) ? wholeValue(value, place) : draft;

  const existing = entriesOf(draft);
  const { type } = place;
  const choice: Choice =
    type.kind === "union"
      ? chooseMember(type, existing, entriesOf(value)!, scope)
      : { member: type, same: existing !== undefined };
  if ("waits" in choice) return defer(draft, op, place, choice.waits);
  if (!choice.same && mode === "defaults" && !isUnset(draft, place)) return draft;
  if (choice.needs !== undefined) {
    if (onlyUnsets(value) && Object.values(value).every((entry) => entry === undefined || entry === null)) return draft;
    const names = choice.needs.map((key) => `"${key}"`).join(" or ");
    throw errorAt(place, `these partial args don't say which member of the union they are. Set ${names}.`);
  }
  if (choice.member === undefined) return value;

  const member = choice.member === type ? place : { ...place, type: choice.member };
  const merged = mergeEntries(choice.same ? draft : undefined, value, op, member, scope);
  if (merged !== undefined) return merged;
  return op.explicit && !onlyUnsets(value) ? createObject(member) : draft;
}

function wholeValue(value: unknown, place: Place): unknown {
  if (place.type.kind !== "list") return value;
  if (Array.isArray(value)) return keptItems(value, place);
  throw errorAt(place, `takes a list, but got ${describe(value)}.`);
}

function mergeEntries(draft: Draft, partial: Dictionary, { mode }: MergeOp, place: Place, scope: Scope): Draft {
  let object = draft;
  for (const [key, value] of Object.entries(partial)) {
    object = applyAt(object, key, { kind: "merge", value, mode, explicit: true }, place, scope);
  }
  return object;
}

/** For partial args that set nothing: `{ emptyDir: {} }` asks for an object, `{ spec: { replicas: null } }` doesn't. */
function onlyUnsets(partial: Dictionary): boolean {
  return Object.values(partial).some((value) => value !== undefined);
}
