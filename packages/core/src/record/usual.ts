// A shortcut for the usual call, which has one argument: a scalar, a block, or a literal of scalars and Outputs.
// At anything else it gives up with nothing recorded, and the call goes to its field's recorder, which has all the rules.
// Each SDK constructor flushes the CPU's caches, so a call costs what functions it touches: hence the few helpers.
import { childPlace } from "../schema/place";
import type { FieldType } from "../schema/shape";
import { builderBrand, isOutput, NewDictionary, type Dictionary } from "../values/kinds";
import { outputWarning } from "../values/snapshot";
import { createOp, type Op } from "./op";
import { emit, type BlockFunction, type Target } from "./target";

/** Records the call, or returns false. */
export function recordUsual(target: Target, argument: unknown): boolean {
  const { type } = target.place;
  const wanted = type.kind === "list" ? type.item : type;
  let op: Op | undefined;

  if (typeof argument === "function") {
    if (wanted.kind !== "object" || builderBrand in argument) return false;
    playBlock(target, argument as BlockFunction, wanted);
    return true;
  } else if (typeof argument === "object") {
    const takesLiteral = wanted.kind === "object" || (type.kind === "map" && type.item.kind !== "object");
    if (takesLiteral && argument !== null) op = setLiteral(target, argument as Dictionary);
  } else if (wanted.kind === "scalar" && isScalar(argument)) {
    op = { kind: "set", value: argument };
  }

  if (op === undefined) return false;
  emit(target, wanted === type ? op : { kind: "setItems", ops: [op] });
  return true;
}

function isScalar(value: unknown): boolean {
  if (typeof value === "string") return !value.includes(outputWarning);
  return typeof value === "number" || typeof value === "boolean";
}

/** Plays the block of an object, or of a list's only item. */
function playBlock(target: Target, block: BlockFunction, object: FieldType): void {
  const { place, play } = target;
  if (object === place.type) {
    emit(target, createOp);
    return play(block, target, object.input);
  }
  // As `reserve` does: the list comes before whatever its block says to outer builders.
  const room: Op[] = [];
  emit(target, { kind: "all", ops: room });
  const ops = [createOp];
  play(block, { place: childPlace(place, 0, object), play, sink: ops, key: undefined }, object.input);
  const item: Op = { kind: "all", ops };
  room.push({ kind: "setItems", ops: [item] });
}

/** The op that sets an object or a map to a copy of `literal`, if that holds only scalars and Outputs. */
function setLiteral({ place }: Target, literal: Dictionary): Op | undefined {
  if (Object.getPrototypeOf(literal) !== Object.prototype) return undefined;
  const copy = new NewDictionary();
  const keys = Object.keys(literal);
  let onlyText = true;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index]!;
    // `__proto__` needs care, and `__pulumiOutput` is left by a spread Output.
    if (key.startsWith("__") || key.includes(outputWarning)) return undefined;
    // A getter would run again if a later value made this give up.
    if (Object.getOwnPropertyDescriptor(literal, key)?.get) return undefined;
    const value = (copy[key] = literal[key]);
    if (!isScalar(value) && !isOutput(value)) return undefined;
    onlyText &&= typeof value === "string";
  }
  if (onlyText || place.type.kind !== "map") return { kind: "set", value: copy };

  // Any other map gets an op for each entry, so that its Outputs are checked when they resolve.
  const empty: Op = { kind: "set", value: new NewDictionary() };
  const ops: Op[] = [empty];
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index]!;
    const op: Op = { kind: "set", value: copy[key] };
    ops.push({ kind: "at", key, place: childPlace(place, key, place.type.item), op });
  }
  return { kind: "all", ops };
}
