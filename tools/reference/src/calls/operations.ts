// What each kind of field has besides its call. A test holds this against core's field types.
import { blockShape, fieldKind, membersOf, typeKey, type ValueType } from "@pulumi-builders/generator";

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

const merge = operation(
  "merge",
  "$merge(data, keys)",
  "Merges data from a file, strictly. Lists of objects merge by key. The optional `keys` names those that the SDK doesn't.",
);
const check = operation(
  "check",
  "$check(test, message)",
  "Throws the message unless the test is true of what is there.",
);
const update = operation("update", "$update(change)", "Sets the field to what the function makes of its value.");

export const readingOperations: readonly Operation[] = [update, check];

export const partOperations: readonly Operation[] = [use, defaults, merge];

export const objectOperations: readonly Operation[] = [
  ...partOperations,
  operation("if-set", "$ifSet(block)", "Edits this object only if it is set."),
];

export const whenOperation: Operation = operation(
  "when",
  "$when(test, ...parts)",
  "Applies the parts if the test is true of the object.",
);

export const optionsOperation: Operation = operation(
  "options",
  "$options(options)",
  "Merges resource options over the resource's own, as `pulumi.mergeOptions` does.",
);

export const builderOperations: readonly Operation[] = [...partOperations, whenOperation, check];

export const jsonOperation: Operation = operation(
  "json",
  "$json(type)",
  "A path into the JSON text here. `type` is an args function, or one in brackets for a list. The text stays text.",
);

const adding = [
  operation("add", "add(...items)", "Appends items. Each argument is one item."),
  operation("add-all", "addAll(list)", "Appends the items of a list, or of an Input of one."),
  operation("add-first", "addFirst(...items)", "Prepends items."),
  operation("add-missing", "addMissing(...items)", "Appends the items that no item there equals."),
];

export const listOperations: readonly Operation[] = [
  ...adding,
  operation("remove-values", "remove(...values)", "Removes the items that equal a value."),
  operation("remove-test", "remove(test)", "Removes the items that pass the test."),
];

export const itemOperations: readonly Operation[] = [
  operation(
    "add-before",
    "addBefore(where, ...items)",
    "Inserts items before the first match, and throws if there is none.",
  ),
  operation("each", "each(block)", "Edits every item."),
  operation("each-where", "each(where, block)", "Edits every item that matches, if any does."),
  operation("edit", "edit(where, block)", "Edits the items that match, and throws if none does."),
  operation("upsert", "upsert(where, block)", "Edits the items that match, or adds an item that starts as `where`."),
  operation("remove-where", "remove(where)", "Removes the items that match, if any does."),
];

export const mapOperations: readonly Operation[] = [
  operation("add-record", "add(record)", "Sets these keys and keeps the others."),
  operation("add-pairs", "add(...pairs)", "The same, from `[key, value]` pairs."),
  operation("remove-keys", "remove(...keys)", "Removes these keys."),
];

export const upsertKeyOperation: Operation = operation(
  "upsert-key",
  "upsert(key, block)",
  "Edits the object under `key`, and creates it if there is none.",
);

export function fieldOperations(type: ValueType): Operation[] {
  const kind = fieldKind(type);
  const takesText = membersOf(type).some((member) => member.kind === "any" || typeKey(member) === "string");
  return [
    ...(kind === "object list" ? [...adding, ...itemOperations] : []),
    ...(kind === "list" || kind === "whole list" || isOneOrMany(type) ? listOperations : []),
    ...(type.kind === "map" ? mapOperations : []),
    ...(kind === "object map" ? [upsertKeyOperation] : []),
    ...(type.kind === "map" || type.kind === "any" ? partOperations : []),
    ...(blockShape(type) === undefined ? [] : objectOperations),
    ...(takesText ? [jsonOperation] : []),
    ...readingOperations,
  ];
}

/** `T | T[]` */
function isOneOrMany(type: ValueType): boolean {
  const list = membersOf(type).find((member) => member.kind === "list");
  const lone = membersOf(type).filter((member) => member !== list);
  return list !== undefined && typeKey({ kind: "union", members: lone, input: true }) === typeKey(list.item);
}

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
