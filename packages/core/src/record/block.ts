import { types } from "node:util";
import { errorAt, type Place } from "../schema/place";
import { describe, isBuilder } from "../values/kinds";
import { createBuilder } from "./builder";
import type { Op } from "./op";
import { collect, type BlockFunction, type Target } from "./target";

/** Records what `calls` asks for at the root of some args. */
export function record(root: Place, calls: (target: Target) => void): Op {
  return collect(play, root, calls);
}

/** Runs a block once, with a builder that dies when the block ends. */
function play(block: BlockFunction, target: Target, mayBeAsync: boolean): void {
  const { place } = target;
  let sink: Target["emit"] | undefined = target.emit;
  const emit = (op: Op): void => {
    if (sink === undefined) throw errorAt(place, "this builder's block has ended, so the call would be lost.");
    sink(op);
  };
  const builder = createBuilder({ place, emit, play });

  let result: unknown;
  try {
    result = block(builder);
  } finally {
    sink = undefined;
  }
  if (result === builder || result === undefined) return;
  if (!types.isPromise(result)) return checkResult(result, builder, place);

  if (!mayBeAsync) {
    // The rest of the block will fail on its dead builder; the error below is the one to report.
    result.catch(() => {});
    throw errorAt(
      place,
      "a block can't be async here, only as the argument of a field that takes an Input. Await before the call, or give a field the Promise.",
    );
  }
  const ops: Op[] = [];
  sink = (op) => ops.push(op);
  const done = result.finally(() => (sink = undefined)).then((value) => checkResult(value, builder, place));
  target.emit({ kind: "later", done, ops });
}

function checkResult(result: unknown, builder: object, place: Place): void {
  if (result === builder || Object(result) !== result) return;
  const returned = isBuilder(result) ? "another builder, or a field that was not called" : describe(result);
  throw errorAt(
    place,
    `the block returned ${returned}, which would be ignored. A block calls its builder, and returns that builder or nothing.`,
  );
}
