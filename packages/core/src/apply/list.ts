import type { EditOp, Op, WhenOp } from "../record/op";
import { childPlace, errorAt, type Place } from "../schema/place";
import { keptItems } from "../values/items";
import { describe, type Dictionary } from "../values/kinds";
import { defer, ListDraft, type Draft, type Scope } from "./draft";
import { isUndecided, match } from "./match";
import { createObject } from "./object";

function openList(draft: Draft, place: Place): ListDraft | undefined {
  if (draft instanceof ListDraft) return draft;
  if (draft === undefined || draft === null) return undefined;
  if (Array.isArray(draft)) return new ListDraft([...draft]);
  throw errorAt(place, `holds ${describe(draft)}, so it has no items to edit.`);
}

/** A list call's lone Input has resolved, to the list or to its only item. */
export function setList(value: unknown, place: Place): Draft {
  if (value === undefined || value === null) return undefined;
  return keptItems(Array.isArray(value) ? value : [value], place);
}

export function add(draft: Draft, items: readonly Op[], place: Place, scope: Scope): Draft {
  if (items.length === 0) return draft;
  const list = openList(draft, place) ?? new ListDraft([]);
  for (const op of items) list.items.push(scope.apply(undefined, op, childPlace(place, list.items.length)));
  return list;
}

export function addAll(draft: Draft, value: unknown, place: Place, scope: Scope): Draft {
  if (value === undefined || value === null) return draft;
  if (!Array.isArray(value)) throw errorAt(place, `addAll takes a list, but got ${describe(value)}.`);
  const items = keptItems(value, place).map((item): Op => ({ kind: "set", value: item }));
  return add(draft, items, place, scope);
}

export function remove(draft: Draft, op: Extract<Op, { kind: "remove" }>, place: Place, scope: Scope): Draft {
  const list = openList(draft, place);
  if (list === undefined) return draft;
  const verdicts = list.items.map((item) => op.patterns.map((pattern) => match(item, pattern, op.exact, place, scope)));
  const waits = verdicts.flatMap((row) => (row.includes(true) ? [] : row.filter(isUndecided).flat()));
  if (waits.length > 0) return defer(list, op, place, waits);
  list.items = list.items.filter((_, index) => !verdicts[index]!.includes(true));
  return list;
}

/** `each`, `edit` and `upsert`. An undecided item is lifted alone, unless it decides whether the list grows. */
export function editItems(draft: Draft, op: EditOp, place: Place, scope: Scope): Draft {
  const list = openList(draft, place);
  const items = list?.items ?? [];
  const { where } = op;
  const verdicts = items.map((item) => where === undefined || match(item, where, false, place, scope));
  const matched = verdicts.includes(true);
  const undecided = verdicts.filter(isUndecided);

  if (op.kind === "upsert" && !matched) {
    if (undecided.length > 0) return defer(list, op, place, undecided.flat());
    const item = childPlace(place, items.length);
    const start = scope.apply(createObject(item), { kind: "merge", value: where, mode: "use", explicit: true }, item);
    items.push(scope.apply(start, op.op, item));
    return list ?? new ListDraft(items);
  }

  let hopes = undecided.length;
  const mustMatch = op.kind === "edit" && !matched;
  if (mustMatch && hopes === 0) throw noMatch(where!, place);
  const onMiss = (): void => {
    if (mustMatch && --hopes === 0) throw noMatch(where!, place);
  };
  verdicts.forEach((verdict, index) => {
    if (verdict === false) return;
    const edit: Op =
      verdict === true ? { kind: "ifSet", op: op.op } : { kind: "when", where: where!, op: op.op, onMiss };
    items[index] = scope.apply(items[index], edit, childPlace(place, index));
  });
  return list ?? draft;
}

export function editWhen(item: Draft, op: WhenOp, place: Place, scope: Scope): Draft {
  const verdict = match(item, op.where, false, place, scope);
  if (verdict === true) return scope.apply(item, op.op, place);
  if (verdict !== false) return defer(item, op, place, verdict);
  op.onMiss();
  return item;
}

function noMatch(where: Dictionary, place: Place): Error {
  // The `where` is as its author wrote it: whatever was an Input, and so may be a secret, still is one.
  const shown = Object.entries(where).map(
    ([key, value]) => `${key}: ${typeof value === "object" ? describe(value) : JSON.stringify(value)}`,
  );
  return errorAt(
    place,
    `edit found no item that matches { ${shown.join(", ")} }. Use each or upsert if there may be none.`,
  );
}
