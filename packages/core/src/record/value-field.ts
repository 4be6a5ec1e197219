import { errorAt } from "../schema/place";
import { blockType } from "../schema/shape";
import { describe, isBlock } from "../values/kinds";
import { snapshot } from "../values/snapshot";
import { createOp } from "./op";
import { emit, expectArguments, type Recorder, type Target } from "./target";

/** A value replaces what is there; a block edits the object there, and creates it if need be. */
export function recordValue(target: Target, value: unknown): void {
  const { place } = target;
  if (isBlock(value) && place.type.kind !== "function") {
    if (blockType(place.type) === undefined) {
      const advice =
        place.type.kind === "union" ? "For an object, use that member's args function." : "Give the value itself.";
      throw errorAt(place, `a function is not a value, and this field takes no block. ${advice}`);
    }
    emit(target, createOp);
    target.play(value, target, place.type.input);
  } else if (place.type.kind === "object" && (value === false || value === 0 || value === "")) {
    // From `condition && value`.
    throw errorAt(place, `takes an object or a block, but got ${describe(value)}.`);
  } else {
    emit(target, { kind: "set", value: snapshot(value, place) });
  }
}

export const callValue: Recorder = (target, args) => {
  expectArguments(target.place, args, 1, "takes one value");
  recordValue(target, args[0]);
};
