// A shortcut for the usual block, which fills in new args, each field once. It builds their objects without drafts.
// At anything else it gives up with nothing changed, and the same ops go the general way, which has all the rules.
// Each SDK constructor flushes the CPU's caches, so a call costs what code it touches: hence the bare loops.
import type { Output } from "@pulumi/pulumi";
import { createOp, type AllOp, type AtOp, type Op } from "../record/op";
import type { Place } from "../schema/place";
import { blockType, type FieldType } from "../schema/shape";
import { assign, isLazy, isLiteral, isOutput, NewDictionary, type Dictionary } from "../values/kinds";
import { mapOutput } from "../values/outputs";
import { snapshot } from "../values/snapshot";

interface Progress {
  /** The objects and maps that ops made, as opposed to whole values. Nothing is replaced, so all are in the result. */
  readonly made: Dictionary[];
  /** The required fields of each of those. */
  readonly required: (readonly string[] | undefined)[];
  readonly outputs: HeldOutput[];
}

/** A scalar field that holds the user's Output, whose value is yet to be checked. */
interface HeldOutput {
  readonly holder: Dictionary;
  readonly key: string;
  readonly place: Place;
}

const givenUp = Symbol();

/** Keeps the search through `made` short. */
const maxObjects = 200;

/** The finished args that `op` makes of new ones, or `undefined` if it takes drafts to tell, or they are in error. */
export function applyPlain(op: AllOp, root: Place): unknown {
  const made: Progress["made"] = [];
  const required: Progress["required"] = [];
  const outputs: HeldOutput[] = [];
  const progress: Progress = { made, required, outputs };
  const args = create(root.type, progress);
  if (!fill(args, op.ops, 0, progress)) return undefined;

  for (let index = 0; index < made.length; index++) {
    const keys = required[index];
    if (keys === undefined) continue;
    for (let at = 0; at < keys.length; at++) if (!Object.hasOwn(made[index]!, keys[at]!)) return undefined;
  }
  for (let index = 0; index < outputs.length; index++) checkWhenResolved(outputs[index]!);
  return args;
}

function checkWhenResolved({ holder, key, place }: HeldOutput): void {
  const checked = mapOutput(holder[key] as Output<unknown>, (value) => snapshot(value, place) ?? undefined);
  assign(holder, key, checked);
}

/** Sets what the ops from `start` on say, in an object that was made here. False if it gives up. */
function fill(object: Dictionary, ops: readonly Op[], start: number, progress: Progress): boolean {
  for (let index = start; index < ops.length; index++) {
    let op: Op = ops[index]!;
    if (op.kind !== "at") return false;
    const madeBefore = progress.made.length;
    let holder: Dictionary | undefined = object;
    while (op.kind === "at" && (op.op.kind === "at" || op.op === createOp)) {
      holder = open(holder, op, progress);
      if (holder === undefined) return false;
      op = op.op;
    }
    if (op.kind !== "at") continue;

    const { key, place, op: last } = op;
    if (Object.hasOwn(holder, key)) return false;
    const value = last.kind === "set" ? last.value : make(last, place.type, progress);
    if (value === givenUp || value === null) return false;
    if (typeof value === "object" && last.kind === "set" && isLazy(value)) {
      if (place.type.kind !== "scalar" || !place.type.input || !isOutput(value)) return false;
      progress.outputs.push({ holder, key, place });
    }
    if (value !== undefined) assign(holder, key, value);
    // Objects on the way are only for a call that sets something.
    else if (progress.made.length > madeBefore) return false;
  }
  return true;
}

/** The object that `op` goes down to, created if need be. None if a whole value is there, or `made` is too long. */
function open(holder: Dictionary, { key, place }: AtOp, progress: Progress): Dictionary | undefined {
  if (Object.hasOwn(holder, key)) {
    const object = holder[key] as Dictionary;
    return progress.made.length <= maxObjects && progress.made.includes(object) ? object : undefined;
  }
  const object = create(place.type, progress);
  assign(holder, key, object);
  return object;
}

/** What `op` makes where there is nothing yet: a list, a map or an item. */
function make(op: Op, type: FieldType, progress: Progress): unknown {
  if (op === createOp) return create(type, progress);
  if (op.kind === "set") return op.value === null || isLazy(op.value) ? givenUp : op.value;
  if (op.kind === "setItems" && type.kind === "list") {
    const items: unknown[] = [];
    for (let index = 0; index < op.ops.length; index++) {
      const item = make(op.ops[index]!, type.item, progress);
      if (item === givenUp) return givenUp;
      items.push(item);
    }
    return items;
  }
  if (op.kind !== "all" || op.ops.length === 0) return givenUp;
  const first = op.ops[0]!;
  if (op.ops.length === 1) return make(first, type, progress);
  // An item's block creates it, and a map call empties the map. Then they set their fields.
  if (first !== createOp && !(type.kind === "map" && empties(first))) return givenUp;
  const object = create(type, progress);
  return fill(object, op.ops, 1, progress) ? object : givenUp;
}

function empties(op: Op): boolean {
  return op.kind === "set" && isLiteral(op.value) && Object.keys(op.value).length === 0;
}

function create(type: FieldType, { made, required }: Progress): Dictionary {
  const shape = (type.kind === "object" ? type : blockType(type))?.shape();
  const object = new NewDictionary();
  if (shape?.constants.length) for (const [key, value] of shape.constants) assign(object, key, value);
  made.push(object);
  required.push(shape?.required);
  return object;
}
