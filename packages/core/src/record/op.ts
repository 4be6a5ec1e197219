import type { Dictionary } from "../values/kinds";

/**
 * One thing that a block asked for, at one place. An op holds no state, so it can be applied to many items,
 * now or when an Output resolves. A `value` may be an Input.
 */
export type Op =
  /** Replaces what is there. */
  | { readonly kind: "set"; readonly value: unknown }
  /** Makes sure that there is an object. */
  | { readonly kind: "create" }
  | AtOp
  | AllOp
  | { readonly kind: "ifSet"; readonly op: Op }
  /** The rest of an async block. `ops` is whole once `done` resolves. */
  | { readonly kind: "later"; readonly done: Promise<void>; readonly ops: readonly Op[] }
  | MergeOp
  /** Sets a map to an Input of a record. */
  | { readonly kind: "setMap"; readonly value: unknown }
  /** Adds the entries of an Input of a record. */
  | { readonly kind: "addEntries"; readonly value: unknown }
  /** Sets a list to an Input of the list or of its only item. */
  | { readonly kind: "setList"; readonly value: unknown }
  /** Appends items, or replaces the list with them; each op makes one. */
  | { readonly kind: "add" | "setItems"; readonly ops: readonly Op[] }
  | { readonly kind: "addAll"; readonly value: unknown }
  | { readonly kind: "remove"; readonly patterns: readonly unknown[]; readonly exact: boolean }
  | EditOp
  | WhenOp;

export const createOp: Op = { kind: "create" };

/** Goes down to a field or a map's entry. */
export interface AtOp {
  readonly kind: "at";
  readonly key: string;
  readonly op: Op;
}

export interface AllOp {
  readonly kind: "all";
  readonly ops: readonly Op[];
}

export interface MergeOp {
  readonly kind: "merge";
  readonly value: unknown;
  /** `use`: the value wins. `defaults`: what is set wins. `replace`: the value wins whole, unless it is undefined. */
  readonly mode: "use" | "defaults" | "replace";
  /** The object was written out inside partial args, so it counts even if it is empty. */
  readonly explicit: boolean;
}

export interface EditOp {
  readonly kind: "each" | "edit" | "upsert";
  readonly where: Dictionary | undefined;
  readonly op: Op;
}

/** Edits one item if it matches. Never recorded: `each`, `edit` and `upsert` hand it to undecided items. */
export interface WhenOp {
  readonly kind: "when";
  readonly where: Dictionary;
  readonly op: Op;
  readonly onMiss: () => void;
}
