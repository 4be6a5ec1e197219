import { childPlace, errorAt, type Place } from "../schema/place";
import { assign, isBuilder, isDictionary, isLiteral, isUnknown, type Dictionary } from "./kinds";
import { unknownOutput } from "./outputs";

const maxDepth = 200;

/** Part of what an Output turns into in a template string or in `JSON.stringify`. */
const outputWarning = " on an [Output<T>] is not supported";

/** A list or an object that is being copied. */
interface Ancestor {
  readonly value: object;
  readonly outer: Ancestor | undefined;
}

/**
 * Copies a user's value, so that what they do to it later changes nothing, and refuses what Pulumi would
 * drop or garble without a word. Inputs, resources and assets in it are kept as they are.
 */
export function snapshot(value: unknown, place: Place, outer?: Ancestor): unknown {
  if (typeof value === "string") return checkText(value, place);
  if (value === undefined || value === null || typeof value === "number" || typeof value === "boolean") return value;
  if (!isLiteral(value) && !Array.isArray(value)) {
    checkKind(value, place);
    if (place.type.kind !== "function" && isUnknown(value)) return unknownOutput();
    if (!isDictionary(value)) return value;
  }
  if (place.type.kind === "function") return value;

  for (let ancestor = outer; ancestor !== undefined; ancestor = ancestor.outer) {
    if (ancestor.value === value) throw errorAt(place, "the value contains itself.");
  }
  if (place.depth > maxDepth) throw errorAt(place, `the value nests deeper than ${maxDepth} levels.`);
  const self: Ancestor = { value, outer };
  if (Array.isArray(value)) return copyList(value, place, self);
  const copy: Dictionary = {};
  const keys = keysOf(value, place);
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index]!;
    assign(copy, checkText(key, place), snapshot(value[key], childPlace(place, key), self));
  }
  return copy;
}

function copyList(list: readonly unknown[], place: Place, self: Ancestor): unknown[] {
  return list.map((item, index) => snapshot(item, childPlace(place, index), self));
}

function checkKind(value: unknown, place: Place): void {
  if (isBuilder(value)) {
    throw errorAt(place, "a builder, or a field that was not called, is not a value. Builders only write.");
  }
  if (typeof value === "object" || place.type.kind === "function") return;
  throw errorAt(
    place,
    typeof value === "function"
      ? "a function is not a value here, and Pulumi would drop it. A block must be an argument of an object's field, not part of a literal."
      : `Pulumi can't send a ${typeof value}.`,
  );
}

/** The keys that Pulumi would read. Throws for a `Map`, a `Date` and their like, whose content isn't in keys. */
export function keysOf(value: Dictionary, place: Place): string[] {
  const keys = Object.keys(value);
  if (keys.includes("__pulumiOutput")) {
    throw errorAt(
      place,
      "an Output was spread into an object, which loses keys. Give the Output itself, then add to it.",
    );
  }
  if (Object.getPrototypeOf(value) === Object.prototype) return keys;
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (tag !== "Object" && tag !== "Module") {
    const advice = tag === "Map" ? "Use Object.fromEntries." : "Give a string, a list or a plain object.";
    throw errorAt(place, `Pulumi would lose the content of this ${tag}. ${advice}`);
  }
  if (place.type.kind !== "object") return keys;
  // An SDK constructor reads its args by name, so it also sees a class's getters.
  const inherited = [...place.type.shape().fields.keys()].filter(
    (name) => name in value && !(name in Object.prototype) && !keys.includes(name),
  );
  return [...keys, ...inherited];
}

/** Refuses the warning that an Output turns into in a template string or in `JSON.stringify`. */
export function checkText(text: string, place: Place): string {
  if (!text.includes(outputWarning)) return text;
  throw errorAt(
    place,
    text.includes("Calling [toJSON]")
      ? "an Output was passed to JSON.stringify, so the text holds Pulumi's warning and not the value. Use pulumi.jsonStringify."
      : "an Output was used in an ordinary string, so the text holds Pulumi's warning and not the value. Use pulumi.interpolate.",
  );
}
