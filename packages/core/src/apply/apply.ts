import type { Op } from "../record/op";
import type { Place } from "../schema/place";
import { checkItem } from "../values/items";
import { isLazy, type Lazy } from "../values/kinds";
import { snapshot } from "../values/snapshot";
import { defer, deferFor, isUnset, isWaiting, ListDraft, Pending, type Draft, type Scope } from "./draft";
import { add, addAll, editItems, editWhen, remove, setList } from "./list";
import { merge, mergeLater } from "./merge";
import { addEntries, applyAt, createObject, openObject, setMap } from "./object";

export function createScope(): Scope {
  return { known: new Map(), apply, current };
}

function current(this: Scope, start: Draft): Draft {
  const { known } = this;
  let draft = start;
  for (;;) {
    if (draft instanceof Pending && draft.waits.every((input) => known.has(input))) {
      // The result stays in the Pending too, for a caller that only looks.
      const pending = draft;
      const { ops } = pending;
      pending.ops = [];
      pending.waits = [];
      draft = pending.base = applyAll(pending.base, ops, pending.place, this);
    } else if (known.size > 0 && known.has(draft as Lazy)) {
      draft = known.get(draft as Lazy);
    } else {
      return draft;
    }
  }
}

function applyAll(start: Draft, ops: readonly Op[], place: Place, scope: Scope): Draft {
  let draft = start;
  for (const op of ops) draft = scope.apply(draft, op, place);
  return draft;
}

function apply(this: Scope, before: Draft, op: Op, place: Place): Draft {
  if (op.kind === "all") return applyAll(before, op.ops, place, this);
  const draft = this.current(before);

  if ("value" in op && isLazy(op.value)) {
    const value = this.current(op.value);
    if (isLazy(value)) return awaitOperand(draft, op, value, place);
    if (op.kind === "set" && place.parent?.type.kind === "list") checkItem(value, place);
    return this.apply(draft, { ...op, value: snapshot(value, place) }, place);
  }

  // These may not need to know what is there.
  switch (op.kind) {
    case "set":
      return isUnset(op.value, place) ? undefined : op.value;
    case "setItems":
      return add(new ListDraft([]), op.ops, place, this);
    case "setList":
      return setList(op.value, place);
    case "setMap":
      return setMap(op.value, place, this);
    case "merge":
      return merge(draft, op, place, this);
    case "later":
      return this.known.has(op.done) ? applyAll(draft, op.ops, place, this) : defer(draft, op, place, [op.done]);
  }

  if (isWaiting(draft)) return defer(draft, op, place);
  switch (op.kind) {
    case "create":
      return openObject(draft, place) ?? createObject(place);
    case "at":
      return applyAt(draft, op.key, op.op, place, this);
    case "ifSet":
      return isUnset(draft, place) ? draft : this.apply(draft, op.op, place);
    case "addEntries":
      return addEntries(draft, op.value, place, this);
    case "add":
      return add(draft, op.ops, place, this);
    case "addAll":
      return addAll(draft, op.value, place, this);
    case "remove":
      return remove(draft, op, place, this);
    case "each":
    case "edit":
    case "upsert":
      return editItems(draft, op, place, this);
    case "when":
      return editWhen(draft, op, place, this);
  }
}

function awaitOperand(draft: Draft, op: Op, value: Lazy, place: Place): Draft {
  if (op.kind === "merge") return mergeLater(draft, op, value, place);
  if (op.kind === "addAll" || op.kind === "addEntries") return defer(draft, op, place, [value]);
  return deferFor(undefined, op, place, [value]);
}
