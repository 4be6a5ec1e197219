import type { Op } from "../record/op";
import { errorAt, type Place } from "../schema/place";
import { isDictionary, isLazy, type Lazy } from "../values/kinds";
import { entriesOf, isWaiting, itemsOf, Pending, type Draft, type Scope } from "./draft";

/** Whether an item matches, or the Inputs that will tell. */
export type Verdict = boolean | readonly Lazy[];

export function isUndecided(verdict: Verdict): verdict is readonly Lazy[] {
  return typeof verdict !== "boolean";
}

/**
 * Compares an item with a `where`, or with a whole value if `exact`. Only the compared fields are looked at,
 * and one plain difference decides without waiting for the rest.
 */
export function match(item: Draft, pattern: unknown, exact: boolean, place: Place, scope: Scope): Verdict {
  const waits: Lazy[] = [];

  function compare(draft: Draft, expected: unknown): boolean {
    const wanted = scope.current(expected);
    const actual = exact ? scope.current(draft) : pastOtherEdits(scope.current(draft), wanted);
    if (wanted === undefined && !exact) throw errorAt(place, `an Input in "where" resolved to undefined.`);
    if (isWaiting(actual) || isLazy(wanted)) {
      for (const input of actual instanceof Pending ? actual.waits : [actual]) if (isLazy(input)) waits.push(input);
      if (isLazy(wanted)) waits.push(wanted);
      return true;
    }
    if (wanted === undefined || wanted === null) return actual === undefined || actual === null;

    if (Array.isArray(wanted)) {
      const items = itemsOf(actual);
      return items?.length === wanted.length && wanted.every((value, index) => compare(items[index], value));
    }
    const fields = entriesOf(wanted);
    if (fields === undefined) return actual === wanted;
    const entries = entriesOf(actual);
    if (entries === undefined) return false;
    const keys = exact ? [...new Set([...fields.keys(), ...entries.keys()])] : [...fields.keys()];
    return keys.every((key) => compare(entries.get(key), fields.get(key)));
  }

  return compare(item, pattern) && (waits.length === 0 || waits);
}

/** The object under pending edits, if none of them can change a field that `pattern` compares. */
function pastOtherEdits(draft: Draft, pattern: unknown): Draft {
  if (!(draft instanceof Pending) || !isDictionary(pattern) || entriesOf(draft.base) === undefined) return draft;
  const leavesAlone = (op: Op): boolean => {
    if (op.kind === "at") return !Object.hasOwn(pattern, op.key);
    if (op.kind === "all") return op.ops.every(leavesAlone);
    return (op.kind === "when" || op.kind === "ifSet") && leavesAlone(op.op);
  };
  return draft.ops.every(leavesAlone) ? draft.base : draft;
}
