// The overloads that pulumi-kotlin's builders have for each kind of field, as calls on ours. Each form gives the
// call, and the value that the plain SDK needs to send the same request. Passing a field here checks its type.
import type { Input, Output } from "@pulumi/pulumi";
import { computed } from "./programs";

export type Form<Field, Value> = [signature: string, call: (field: Field) => unknown, plain: () => Input<Value>];

export function valueForms<T>(value: T): Form<{ (value: T): unknown; (value: Output<T>): unknown }, T>[] {
  return [
    ["(value: T)", (field) => field(value), () => value],
    ["(value: Output<T>)", (field) => field(computed("a", value)), () => computed("a", value)],
  ];
}

export const nullForm: Form<(value: null) => unknown, undefined> = [
  "(value: T?) with null",
  (field) => field(null),
  () => undefined,
];

interface ListField<T> {
  (value: Output<T[]>): unknown;
  (value: T[]): unknown;
  (values: Output<T>[]): unknown;
  (first: T, second: T): unknown;
  (first: Output<T>, second: Output<T>): unknown;
}

export function listForms<T>(a: T, b: T): Form<ListField<T>, Input<T>[]>[] {
  const outputs = () => [computed("a", a), computed("b", b)] as [Output<T>, Output<T>];
  return [
    ["(value: Output<List<T>>)", (field) => field(computed("a", [a, b])), () => computed("a", [a, b])],
    ["(value: List<T>)", (field) => field([a, b]), () => [a, b]],
    ["(values: List<Output<T>>)", (field) => field(outputs()), outputs],
    ["(vararg values: T)", (field) => field(a, b), () => [a, b]],
    ["(vararg values: Output<T>)", (field) => field(...outputs()), outputs],
  ];
}

interface BlocksField<Block> {
  (block: Block): unknown;
  (first: Block, second: Block): unknown;
  (blocks: Block[]): unknown;
}

/** `fill` calls the builder's fields to make `item`. Kotlin's blocks suspend, so each form is tried async too. */
export function blockForms<B, T>(item: T, fill: (builder: B) => void): Form<BlocksField<(builder: B) => void>, T[]>[] {
  const suspending = async (builder: B) => {
    await Promise.resolve();
    fill(builder);
  };
  return [fill, suspending].flatMap((block): Form<BlocksField<(builder: B) => void>, T[]>[] => {
    const kind = block === fill ? "block" : "suspend block";
    return [
      [`(argument: ${kind})`, (field) => field(block), () => [item]],
      [`(vararg argument: ${kind})`, (field) => field(block, block), () => [item, item]],
      [`(argument: List<${kind}>)`, (field) => field([block, block]), () => [item, item]],
    ];
  });
}
