// What each kind of field has besides its call. A test holds this against core's field types.
import type { FieldKind } from "@pulumi-builders/generator";

export interface Operation {
  /** Its place in the guide. */
  readonly anchor: string;
  /** `add(...items)` */
  readonly call: string;
  /** Markdown. */
  readonly meaning: string;
}

const operation = (anchor: string, call: string, meaning: string): Operation => ({ anchor, call, meaning });

const use = operation(
  "use",
  "$use(...parts)",
  "Applies blocks and partial args, in order. Objects and maps merge; lists and scalars replace.",
);
const defaults = operation("defaults", "$defaults(partialArgs)", "Merges partial args, but what is already set wins.");

const add = operation("add", "add(...items)", "Appends items. Each argument is one item.");
const addAll = operation("add-all", "addAll(list)", "Appends the items of a list, or of an Input of one.");
const list = [add, addAll, operation("remove-values", "remove(...values)", "Removes the items that equal a value.")];

const map = [
  operation("add-record", "add(record)", "Sets these keys and keeps the others."),
  operation("add-pairs", "add(...pairs)", "The same, from `[key, value]` pairs."),
  operation("remove-keys", "remove(...keys)", "Removes these keys."),
];

export const builderOperations: readonly Operation[] = [use, defaults];

export const fieldOperations: Readonly<Record<FieldKind, readonly Operation[]>> = {
  value: [],
  object: [use, defaults, operation("if-set", "$ifSet(block)", "Edits this object only if it is set.")],
  list,
  "whole list": list,
  "object list": [
    add,
    addAll,
    operation("each", "each(block)", "Edits every item."),
    operation("each-where", "each(where, block)", "Edits every item that matches, if any does."),
    operation("edit", "edit(where, block)", "Edits the items that match, and throws if none does."),
    operation("upsert", "upsert(where, block)", "Edits the items that match, or adds an item that starts as `where`."),
    operation("remove-where", "remove(where)", "Removes the items that match, if any does."),
  ],
  map,
  "object map": [
    ...map,
    operation("upsert-key", "upsert(key, block)", "Edits the object under `key`, and creates it if there is none."),
  ],
};

export const pathOperation: Operation = operation(
  "path",
  "path(select)",
  "The checked and quoted path to a field, for `ignoreChanges` and `replaceOnChanges`: `deployment.path(d => d.spec.replicas)`.",
);

export const transformOperation: Operation = operation(
  "transform",
  "transform(block)",
  "A `ResourceTransform` that edits every resource of this type that it reaches, also inside components.",
);
