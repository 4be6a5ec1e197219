// Random sequences of operations, and the calls that they stand for.
import fc from "fast-check";
import { isRecord } from "./sources";
import { fields, jsonType, objectType, thingType, typeAt, type ObjectType, type Type } from "./thing";
import * as draw from "./values";

const { few, input, mostly, nothing, passes, record, testOf, valueOf, word } = draw;

export const kinds = [
  ...(["set", "block", "$use", "$defaults", "$merge", "$ifSet", "$update", "$check", "$when"] as const),
  ...(["add", "addAll", "addFirst", "addBefore", "addMissing", "remove", "removeWhere"] as const),
  ...(["each", "edit", "upsert", "addEntries", "removeKeys", "upsertKey"] as const),
];

/** One call at `path`. `value` is its argument, and `steps` are its block's calls. */
export interface Step {
  path: string[];
  kind: (typeof kinds)[number];
  value?: any;
  where?: { name: unknown };
  test?: draw.Test;
  /** What `$update` does with the current value, unless it returns `value`. */
  change?: keyof typeof changes;
  steps?: Step[];
}

export interface Program {
  base: Record<string, unknown>;
  steps: Step[];
}

export const changes = {
  keep: (now: unknown) => now,
  derive(now: unknown) {
    if (Array.isArray(now)) return now.toReversed();
    if (isRecord(now)) return Object.fromEntries(Object.entries(now).filter(([key]) => key !== "a" && key !== "title"));
    return now === "a" ? "b" : now === "b" ? null : undefined;
  },
};

type Call = [kind: Step["kind"], parts: Record<string, fc.Arbitrary<unknown>>];

function callsOn(type: Type, allowed: Step["kind"][]): Call[] {
  const merges = (): Call[] => mergesInto(type, input);
  const adds = (item: fc.Arbitrary<unknown>): Call[] => [
    ...(["add", "addFirst", "addMissing"] as const).map((kind): Call => [kind, { value: few(item) }]),
    ["addAll", { value: input(few(item)) }],
  ];
  const keyed = (value: fc.Arbitrary<unknown>): Call[] => [
    ["addEntries", { value: input(draw.entries(mostly(value, input(nothing)))) }],
    ["removeKeys", { value: few(word) }],
    ...merges(),
  ];
  switch (type.kind) {
    case "words":
    case "set":
    case "wordOrWords":
      return [
        ...adds(input(mostly(word, fc.constant(undefined)))),
        ["remove", { value: few(input(word)) }],
        ["removeWhere", { test: testOf({ kind: "word" }) }],
      ];
    case "map":
      return keyed(input(word));
    case "objects":
      return [...keyed(valueOf(type.of)), ["upsertKey", { value: word, steps: stepsIn(type.of, allowed) }]];
    case "any":
      return merges();
    case "object":
    case "document": {
      const steps = stepsIn(type.kind === "object" ? type : type.of, allowed);
      return [["block", { steps }], ["$ifSet", { steps }], ...merges()];
    }
    case "items": {
      const [item, steps] = [draw.itemOf(type.of), stepsIn(type.of, allowed)];
      const where = record({ name: input(word) });
      const selecting = [{ where }, { test: testOf(type.of, true) }].flatMap((which): Call[] => [
        ["each", { ...which, steps }],
        ["edit", { ...which, steps }],
        ["removeWhere", which],
        ["addBefore", { ...which, value: few(item) }],
      ]);
      const maybe = mostly(item, input(fc.constant(undefined)));
      return [...adds(maybe), ...selecting, ["each", { steps }], ["upsert", { where, steps }]];
    }
    default:
      return [];
  }
}

const mergesInto = (type: Type, wrap: typeof input): Call[] =>
  (["$use", "$defaults", "$merge"] as const).map((it) => [it, { value: wrap(draw.partialOf(type, it === "$merge")) }]);

const toSteps = (calls: Call[], path: string[], allowed: Step["kind"][]): fc.Arbitrary<Step>[] =>
  calls.filter(([kind]) => allowed.includes(kind)).map(([kind, it]) => record(it).map((a) => ({ path, kind, ...a })));

/** The steps at a field, and at the paths through it. */
function stepsAt(type: Type, path: string[], allowed: Step["kind"][]): fc.Arbitrary<Step>[] {
  const value = mostly(valueOf(type), input(nothing));
  const calls: Call[] = [
    ["set", { value }],
    ["$update", { value }],
    ["$update", { change: fc.constantFrom("keep", "derive") }],
    ["$check", { test: testOf(type) }],
    ...callsOn(type, allowed),
  ];
  const below = type.kind === "document" ? type.of : type;
  const children = below.kind === "object" ? below.fields : below.kind === "text" ? { $json: below.of } : {};
  return [
    ...toSteps(calls, path, allowed),
    ...Object.entries(children).flatMap(([key, child]) => stepsAt(child, [...path, key], allowed)),
  ];
}

const stepsIn = (...args: Parameters<typeof stepIn>) => few(draw.lazily(() => stepIn(...args)));

/** A step on a builder. The root of a resource's args can't be an Input. */
function stepIn(type: ObjectType, allowed: Step["kind"][], whens = 2): fc.Arbitrary<Step> {
  const merges = mergesInto(type, type.name === "thing" ? (value) => value : input);
  const own = toSteps([...merges, ["$check", { test: testOf(type) }]], [], allowed);
  const byField = Object.entries(type.fields).flatMap(([key, field]) => stepsAt(field, [key], allowed));
  const usual = fc.oneof(...own, ...own, ...byField);
  if (whens === 0) return usual;
  const when: Call = ["$when", { test: testOf(type), steps: stepsIn(type, allowed, whens - 1) }];
  return mostly(usual, ...toSteps([when, when], [], allowed));
}

// Steps meet only on the same field, so a program keeps to one, with a word beside it for tests to read.
const subjects = Object.entries(fields).flatMap(([key, type]) => {
  const pair = { title: fields["title"]!, [key]: type };
  const both = [pair, { title: pair.title, spec: objectType("spec", pair) }].map((it) => objectType("thing", it));
  return "of" in type ? [...both, ...both] : both;
});

/** Programs of the `allowed` kinds of step, which end in one of the kinds `last`. */
export function programs(allowed = kinds, last = allowed): fc.Arbitrary<Program> {
  const programOn = (type: ObjectType) => {
    const unset = fc.constant(undefined);
    const model = Object.entries(type.fields).map(([key, it]) => [key, mostly(valueOf(it), unset, unset)]);
    const base = record({ ...Object.fromEntries(model), title: fc.oneof(word, draw.sourceOf(word)) });
    const step = stepIn(type, allowed);
    const steps = fc.tuple(fc.array(step, { maxLength: 6, size: "max" }), last === allowed ? step : stepIn(type, last));
    return record({ base, steps: steps.map((it) => it.flat()) });
  };
  return fc.oneof(...subjects.map(programOn));
}

/** Makes the calls on a real builder. */
export function play(builder: any, steps: Step[], builderType: Type = thingType): void {
  for (const { path, kind, value, where, test, change, steps: inner = [] } of steps) {
    let [field, type] = [builder, builderType];
    for (const key of path) {
      type = typeAt(type, key);
      field = key === "$json" ? field.$json(jsonType(type)) : field[key];
    }
    const block = (nested: unknown) => play(nested, inner, "of" in type ? type.of : type);
    const which = test ? [passes(test)] : where ? [where] : [];
    const calls: Partial<Record<Step["kind"], () => unknown>> = {
      set: () => field(value),
      block: () => field(block),
      $update: () => field.$update(change ? changes[change] : () => value),
      $check: () => field.$check(...which, "is refused"),
      addEntries: () => field.add(value),
      removeKeys: () => field.remove(...value),
      removeWhere: () => field.remove(...which),
      upsertKey: () => field.upsert(value, block),
    };
    if (calls[kind]) calls[kind]();
    else if (/^(\$ifSet|\$when|each|edit|upsert)$/.test(kind)) field[kind](...which, block);
    else if (kind.startsWith("$") || kind === "addAll") field[kind](value);
    else field[kind](...which, ...value);
  }
}

/** The block that sets the base and then makes the calls. */
export const blockOf =
  ({ base, steps }: Program) =>
  (builder: any): void => {
    for (const [key, value] of Object.entries(base)) builder[key](value);
    play(builder, steps);
  };
