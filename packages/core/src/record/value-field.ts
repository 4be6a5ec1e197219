import { blockType } from "../schema/shape";
import { isBlock } from "../values/kinds";
import { snapshot } from "../values/snapshot";
import { expectArguments, type Recorder, type Target } from "./target";

/** A value replaces what is there; a block edits the object there, and creates it if need be. */
export function recordValue(target: Target, value: unknown): void {
  const { place } = target;
  if (isBlock(value) && blockType(place.type) !== undefined) {
    target.emit({ kind: "create" });
    target.play(value, target, place.type.input);
  } else {
    target.emit({ kind: "set", value: snapshot(value, place) });
  }
}

export const callValue: Recorder = (target, args) => {
  expectArguments(target, args, 1, "takes one value");
  recordValue(target, args[0]);
};
