// A shortcut for the usual block, which fills in new args, each field once. It builds their objects without drafts.
// At anything else it gives up with nothing changed, and the same ops go the general way, which has all the rules.
// Each SDK constructor flushes the CPU's caches, so a call costs what code it touches: hence the bare loops.
import type { Output } from "@pulumi/pulumi";
import type { Op } from "../record/op";
import { childPlace, type Place } from "../schema/place";
import { blockType } from "../schema/shape";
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
export function applyPlain(op: Op, root: Place): unknown {
  const made: Progress["made"] = [];
  const required: Progress["required"] = [];
  const outputs: HeldOutput[] = [];
  const progress: Progress = { made, required, outputs };
  const args = step(create(root, progress), op, root, progress);
  if (args === givenUp) return undefined;

  for (let index = 0; index < made.length; index++) {
    const keys = required[index] ?? [];
    for (let at = 0; at < keys.length; at++) if (!Object.hasOwn(made[index]!, keys[at]!)) return undefined;
  }
  for (let index = 0; index < outputs.length; index++) checkWhenResolved(outputs[index]!);
  return args;
}

function checkWhenResolved({ holder, key, place }: HeldOutput): void {
  const checked = mapOutput(holder[key] as Output<unknown>, (value) => snapshot(value, place) ?? undefined);
  assign(holder, key, checked);
}

function step(before: unknown, op: Op, place: Place, progress: Progress): unknown {
  if (progress.made.length > maxObjects) return givenUp;
  switch (op.kind) {
    case "all": {
      let value = before;
      for (let index = 0; index < op.ops.length && value !== givenUp; index++) {
        value = step(value, op.ops[index]!, place, progress);
      }
      return value;
    }
    case "at":
      if (before === undefined || progress.made.includes(before as Dictionary)) {
        return stepAt(before as Dictionary | undefined, op.key, op.op, place, progress);
      }
      // A map call empties the map, then sets its entries.
      if (place.type.kind !== "map" || !isLiteral(before) || Object.keys(before).length > 0) return givenUp;
      return stepAt(create(place, progress), op.key, op.op, place, progress);
    case "create":
      if (before === undefined) return create(place, progress);
      return progress.made.includes(before as Dictionary) ? before : givenUp;
    case "set":
      return before !== undefined || op.value === null || isLazy(op.value) ? givenUp : op.value;
    case "setItems":
      return before === undefined ? makeItems(op.ops, place, progress) : givenUp;
    default:
      return givenUp;
  }
}

function stepAt(object: Dictionary | undefined, key: string, op: Op, parent: Place, progress: Progress): unknown {
  const place = childPlace(parent, key);
  const before = object !== undefined && Object.hasOwn(object, key) ? object[key] : undefined;
  const { kind, input } = place.type;
  const setsOutput = op.kind === "set" && before === undefined && kind === "scalar" && input && isOutput(op.value);
  const after = setsOutput ? op.value : step(before, op, place, progress);
  if (after === givenUp) return givenUp;
  if (after === before) return object;

  const holder = object ?? create(parent, progress);
  assign(holder, key, after);
  if (setsOutput) progress.outputs.push({ holder, key, place });
  return holder;
}

function makeItems(ops: readonly Op[], place: Place, progress: Progress): unknown {
  const items: unknown[] = [];
  for (let index = 0; index < ops.length; index++) {
    const item = step(undefined, ops[index]!, childPlace(place, index), progress);
    if (item === givenUp) return givenUp;
    items.push(item);
  }
  return items;
}

function create(place: Place, { made, required }: Progress): Dictionary {
  const shape = blockType(place.type)?.shape();
  const object = new NewDictionary();
  if (shape?.constants.length) for (const [key, value] of shape.constants) assign(object, key, value);
  made.push(object);
  required.push(shape?.required);
  return object;
}
