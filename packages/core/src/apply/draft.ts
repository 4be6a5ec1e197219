import type { Op } from "../record/op";
import { errorAt, type Place } from "../schema/place";
import type { Shape } from "../schema/shape";
import { isDictionary, isLazy, type Lazy } from "../values/kinds";

/**
 * What is at a place while ops are applied: `undefined`, a value that is only read, or one of the classes below.
 * A value becomes a draft object or list at its first edit, so it is copied once however many edits follow.
 * Drafts never leave the copy of core that made them.
 */
export type Draft = unknown;

/** An object or a map. */
export class ObjectDraft {
  /** The required fields of an object that was already there, if they were unset since. */
  dropped: string[] | undefined = undefined;

  constructor(
    readonly entries: Map<string, Draft>,
    readonly shape: Shape | undefined,
    /** Made by a block, a path or partial args, and so checked for required fields. */
    readonly created: boolean,
  ) {}
}

export class ListDraft {
  constructor(public items: Draft[]) {}
}

/** Ops that can be applied to `base` once `waits` have resolved. Later ops queue here, so a field is lifted once. */
export class Pending {
  constructor(
    public base: Draft,
    public ops: Op[],
    public waits: Lazy[],
    readonly place: Place,
  ) {}
}

/** One round of applying. It is handed down, because ops of one kind hold ops of the others. */
export interface Scope {
  /**
   * The Inputs that have resolved. Each one's secrecy and dependencies are on the Output that this round
   * computes, which is what makes it safe to use their bare values.
   */
  readonly known: Map<Lazy, unknown>;
  apply(draft: Draft, op: Op, place: Place): Draft;
  /** Follows Inputs and pending work as far as `known` allows. */
  current(draft: Draft): Draft;
}

export function isWaiting(draft: Draft): draft is Pending | Lazy {
  return draft instanceof Pending || isLazy(draft);
}

export function isUnset(draft: Draft, place: Place): boolean {
  return draft === undefined || (draft === null && place.type.kind !== "any");
}

/** The entries of an object or a map, drafted or not. */
export function entriesOf(draft: Draft): ReadonlyMap<string, Draft> | undefined {
  if (draft instanceof ObjectDraft) return draft.entries;
  if (draft instanceof ListDraft || draft instanceof Pending || !isDictionary(draft)) return undefined;
  return new Map(Object.entries(draft));
}

export function itemsOf(draft: Draft): readonly Draft[] | undefined {
  if (draft instanceof ListDraft) return draft.items;
  return Array.isArray(draft) ? draft : undefined;
}

/** Puts `op` off until the draft itself and `waits` have resolved. */
export function defer(draft: Draft, op: Op, place: Place, waits: readonly Lazy[] = []): Pending {
  if (draft instanceof Pending) {
    draft.ops.push(op);
    for (const input of waits) draft.waits.push(input);
    return draft;
  }
  return isLazy(draft) ? new Pending(draft, [op], [draft, ...waits], place) : deferFor(draft, op, place, waits);
}

/** Puts `op` off until `waits` have resolved, and not for the draft, which the op may turn out not to need. */
export function deferFor(draft: Draft, op: Op, place: Place, waits: readonly Lazy[]): Pending {
  if (place.type.input) return new Pending(draft, [op], [...waits], place);
  throw errorAt(
    place,
    place.parent === undefined
      ? "the root of these args must be plain, so an Output or a Promise can't be one of its parts. Give it to a field, or make it an args function's first part."
      : "the SDK takes a plain value here, so it can't depend on an Output or a Promise.",
  );
}
