import type { Op } from "../record/op";
import type { Place } from "../schema/place";
import { checkItem } from "../values/items";
import { isLazy, type Lazy } from "../values/kinds";
import { snapshot } from "../values/snapshot";
import { defer, deferFor, isUnset, isWaiting, ListDraft, ObjectDraft, Pending, type Draft, type Scope } from "./draft";
import { add, addAll, editItems, editWhen, remove, setList } from "./list";
import { merge, mergeLater } from "./merge";
import { addEntries, applyAt, createObject, openObject, setMap } from "./object";

export function createScope(): Scope {
  const scope: Scope = {
    known: new Map(),
    apply: (draft, op, place) => apply(draft, op, place, scope),
    current: (draft) => current(draft, scope),
  };
  return scope;
}

function current(start: Draft, scope: Scope): Draft {
  const { known } = scope;
  let draft = start;
  for (;;) {
    if (draft instanceof Pending && draft.waits.every((input) => known.has(input))) {
      // The result stays in the Pending too, for a caller that only looks.
      const pending = draft;
      const { ops } = pending;
      pending.ops = [];
      pending.waits = [];
      draft = pending.base = applyAll(pending.base, ops, pending.place, scope);
    } else if (known.size > 0 && known.has(draft as Lazy)) {
      draft = known.get(draft as Lazy);
    } else {
      return draft;
    }
  }
}

function applyAll(start: Draft, ops: readonly Op[], place: Place, scope: Scope): Draft {
  let draft = start;
  for (let index = 0; index < ops.length; index++) draft = apply(draft, ops[index]!, place, scope);
  return draft;
}

function apply(before: Draft, op: Op, place: Place, scope: Scope): Draft {
  // Most ops are one of these, and need no look at Inputs.
  if (op.kind === "all") return applyAll(before, op.ops, place, scope);
  if (op.kind === "at" && (before === undefined || before instanceof ObjectDraft)) {
    return applyAt(before, op.key, op.op, place, scope);
  }
  if (op.kind === "create" && before === undefined) return createObject(place);

  const draft = current(before, scope);

  if ("value" in op && isLazy(op.value)) {
    const value = current(op.value, scope);
    if (isLazy(value)) return awaitOperand(draft, op, value, place);
    if (op.kind === "set" && place.parent?.type.kind === "list") checkItem(value, place);
    return apply(draft, { ...op, value: snapshot(value, place) }, place, scope);
  }

  // These may not need to know what is there.
  switch (op.kind) {
    case "set":
      return isUnset(op.value, place) ? undefined : op.value;
    case "setItems":
      return add(new ListDraft([]), op.ops, place, scope);
    case "setList":
      return setList(op.value, place);
    case "setMap":
      return setMap(op.value, place, scope);
    case "merge":
      return merge(draft, op, place, scope);
    case "later":
      return scope.known.has(op.done) ? applyAll(draft, op.ops, place, scope) : defer(draft, op, place, [op.done]);
  }

  if (isWaiting(draft)) return defer(draft, op, place);
  switch (op.kind) {
    case "create":
      return openObject(draft, place) ?? createObject(place);
    case "at":
      return applyAt(draft, op.key, op.op, place, scope);
    case "ifSet":
      return isUnset(draft, place) ? draft : apply(draft, op.op, place, scope);
    case "addEntries":
      return addEntries(draft, op.value, place, scope);
    case "add":
      return add(draft, op.ops, place, scope);
    case "addAll":
      return addAll(draft, op.value, place, scope);
    case "remove":
      return remove(draft, op, place, scope);
    case "each":
    case "edit":
    case "upsert":
      return editItems(draft, op, place, scope);
    case "when":
      return editWhen(draft, op, place, scope);
  }
}

function awaitOperand(draft: Draft, op: Op, value: Lazy, place: Place): Draft {
  if (op.kind === "merge") return mergeLater(draft, op, value, place);
  if (op.kind === "addAll" || op.kind === "addEntries") return defer(draft, op, place, [value]);
  return deferFor(undefined, op, place, [value]);
}
