import { errorAt, type Place } from "../schema/place";
import { objectType, type FieldType, type Shape } from "../schema/shape";
import { describe } from "../values/kinds";
import { expectArguments } from "./slot";

/** The hidden property of an args function that gives its shape. */
export const shapeKey = "__pulumiBuilderShape";

/** The type that `$json` was given: an args function, or one in brackets for a list. */
export function jsonType(place: Place, args: readonly unknown[]): FieldType {
  const usage = "$json takes an args function, such as policyDocumentArgs, or one in brackets for a list";
  expectArguments(place, args, 1, usage);
  const [given] = args;
  const isList = Array.isArray(given) && given.length === 1;
  const argsFunction: unknown = isList ? given[0] : given;
  const shape = typeof argsFunction === "function" && (Reflect.get(argsFunction, shapeKey) as () => Shape);
  if (!shape) throw errorAt(place, `${usage}, but got ${describe(argsFunction)} that is none.`);
  const object = objectType(true, shape);
  return isList ? { kind: "list", input: true, item: object } : object;
}
