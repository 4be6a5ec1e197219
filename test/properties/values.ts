// Random values, partial args, patches and tests for a type, with sources at random places.
import fc from "fast-check";
import { hows, isRecord, Json, Source, valueAt } from "./sources";
import type { ObjectType, Type } from "./thing";

type Any = fc.Arbitrary<any>;

// Few values, so that keys collide and tests pass.
export const word = fc.constantFrom("a", "b", "c", "");
export const nothing = fc.constantFrom(undefined, null);
export const few = (item: Any): Any => fc.array(item, { maxLength: 3 });
export const entries = (value: Any): Any => fc.dictionary(word, value, { maxKeys: 3, noNullPrototype: true });
export const mostly = (usual: Any, ...rare: Any[]): Any => fc.oneof({ arbitrary: usual, weight: 5 }, ...rare);
export const record = (model: Record<string, Any>, requiredKeys = Object.keys(model)): Any =>
  fc.record(model, { requiredKeys, noNullPrototype: true });

const how = fc.constantFrom(...hows);
export const sourceOf = (value: Any): Any => fc.tuple(how, value, value).map((parts) => new Source(...parts));
export const input = (value: Any): Any => mostly(value, sourceOf(value));

/** Makes an arbitrary when it is first drawn from. Most of the many that steps nest never are. */
export function lazily(make: () => Any): Any {
  let made: Any | undefined;
  return fc.constant(0).chain(() => (made ??= make()));
}

const name = input(word);

function objectOf({ fields }: ObjectType, of: (type: Type) => Any, more: Record<string, Any> = {}): Any {
  const model = Object.fromEntries(Object.entries(fields).map(([key, type]) => [key, of(type)]));
  return record({ ...more, ...model }, "name" in more ? ["name"] : []);
}

const choiceOf = (value: Any): Any =>
  fc.oneof(
    ...["git", "disk"].map((it) => record({ kind: input(fc.constant(it)), title: value, [it]: value }, ["kind"])),
  );

const anyOf = (depth: number, ...more: Any[]): Any =>
  depth === 0
    ? word
    : mostly(entries(input(anyOf(depth - 1, ...more))), word, word, few(name), fc.constant(null), ...more);

export const itemOf = (type: ObjectType): Any => input(objectOf(type, valueOf, { name }));
export const valueOf = (type: Type): Any => lazily(() => input(bareValueOf(type)));

export function bareValueOf(type: Type): Any {
  switch (type.kind) {
    case "word":
      return word;
    case "words":
    case "set":
      return few(name);
    case "wordOrWords":
      return fc.oneof(word, few(name));
    case "map":
      return entries(name);
    case "any":
      return anyOf(2);
    case "choice":
      return choiceOf(name);
    case "object":
      return objectOf(type, valueOf);
    case "items":
      return few(itemOf(type.of));
    case "objects":
      return entries(valueOf(type.of));
    case "text":
      return bareValueOf(type.of).map((content) => new Json(content));
    case "document":
      return fc.oneof(bareValueOf(type.of), bareValueOf({ kind: "text", of: type.of }));
  }
}

const directive = fc.constantFrom("delete", "replace");

/** The argument of `$use` and `$defaults`, or with `isPatch` of `$merge`. */
export function partialOf(type: Type, isPatch: boolean, more: Record<string, Any> = {}): Any {
  const inner = (child: Type): Any => lazily(() => input(mostly(nestedPartialOf(child, isPatch), nothing)));
  if (type.kind === "object") return objectOf(type, inner, more);
  if (type.kind === "document") return objectOf(type.of, inner, more);
  if (type.kind === "any")
    return entries(input(mostly(anyOf(1, ...(isPatch ? [record({ $patch: directive })] : [])), nothing)));
  return entries(inner(type.kind === "objects" ? type.of : { kind: "word" }));
}

function nestedPartialOf(type: Type, isPatch: boolean): Any {
  const directed = (of: Type, more = {}): Any =>
    mostly(partialOf(of, true, more), partialOf(of, true, { ...more, $patch: directive }));
  const object = (): Any => (isPatch ? directed(type) : partialOf(type, false));
  if (type.kind === "choice") return choiceOf(input(mostly(word, nothing)));
  if (type.kind === "document") return mostly(object(), bareValueOf({ kind: "text", of: type.of }));
  if (type.kind === "items" && isPatch && type.keyed) return few(input(directed(type.of, { name })));
  return ["object", "map", "objects"].includes(type.kind) ? object() : bareValueOf(type);
}

/** One thing that a test asks of the value at `path`. */
interface Question {
  path: string[];
  ask: keyof typeof asks;
  word: string;
}

/** It passes if every answer is `expected`, and reads no further than the first that is not. */
export type Test = (Question & { expected: boolean })[];

const asks = {
  is: (value: any, it: string) => value === it,
  includes: (value: any, it: string) => [value].flat().includes(it),
  isLong: (value: any) => value?.length > 1,
  has: (value: any, it: string) => isRecord(value) && Object.keys(value).includes(it),
  hasNamed: (value: any, it: string) => value?.some((item: any) => item.name === it) === true,
  mentions: (value: any, it: string) => typeof value === "string" && value.includes(`"${it}"`),
};

export const passes = (test: Test) => (current: unknown) =>
  test.every(({ path, ask, word: it, expected }) => asks[ask](valueAt(current, path), it) === expected);

function questionsOn(type: Type, path: string[]): Omit<Question, "word">[] {
  const here = (...names: Question["ask"][]) => names.map((ask) => ({ path, ask }));
  const below = (key: string) => questionsOn({ kind: "word" }, [...path, key]);
  switch (type.kind) {
    case "word":
      return here("is", "is");
    case "words":
    case "set":
    case "wordOrWords":
      return here("includes", "isLong");
    case "map":
    case "any":
      return [...here("has"), ...below("a")];
    case "objects":
      return here("has");
    case "choice":
      return below("title");
    case "items":
      return here("hasNamed", "isLong");
    case "text":
    case "document":
      return here("mentions");
    case "object":
      return Object.entries(type.fields).flatMap(([key, field]) => questionsOn(field, [...path, key]));
  }
}

export function testOf(type: Type, isItem = false): Any {
  const questions = [...questionsOn(type, []), ...(isItem ? questionsOn({ kind: "word" }, ["name"]) : [])];
  const expected = mostly(fc.constant(false), fc.constant(true), fc.constant(true));
  const one = fc.tuple(fc.constantFrom(...questions), record({ word, expected })).map(([a, b]) => ({ ...a, ...b }));
  return fc.array(one, { minLength: 1, maxLength: 2 });
}
