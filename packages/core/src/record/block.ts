import { types } from "node:util";
import { errorAt, type Place } from "../schema/place";
import { blockType } from "../schema/shape";
import { describe, isBuilder } from "../values/kinds";
import { Handler } from "./builder";
import type { AllOp, Op } from "./op";
import { useParts } from "./parts";
import { emit, type BlockFunction, type Target } from "./target";

const uncallable = Object.create(null) as object;

/** What a block asks for at the root of some args. */
export function recordBlock(root: Place, block: BlockFunction): AllOp {
  const ops: Op[] = [];
  play(block, { place: root, play, sink: ops, key: undefined }, false);
  return { kind: "all", ops };
}

export function recordParts(root: Place, parts: readonly unknown[]): AllOp {
  const ops: Op[] = [];
  useParts({ place: root, play, sink: ops, key: undefined }, parts);
  return { kind: "all", ops };
}

/** Runs a block once, with a builder that dies when the block ends. */
function play(block: BlockFunction, target: Target, mayBeAsync: boolean): void {
  const { place } = target;
  const shape = (place.type.kind === "object" ? place.type : blockType(place.type)!).shape();
  const own = new Handler(place, play, target, undefined, shape, undefined);
  const builder = (own.builder = new Proxy(uncallable, own));

  let result: unknown;
  try {
    result = block(builder);
  } finally {
    own.sink = undefined;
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
  emit(target, recordRest(result, own, builder));
}

/** Keeps the builder of an async block alive until the block is done. */
function recordRest(running: Promise<unknown>, own: Target, builder: object): Op {
  const ops: Op[] = [];
  own.sink = ops;
  const done = running.finally(() => (own.sink = undefined)).then((value) => checkResult(value, builder, own.place));
  return { kind: "later", done, ops };
}

function checkResult(result: unknown, builder: object, place: Place): void {
  if (result === builder || Object(result) !== result) return;
  const returned = isBuilder(result) ? "another builder, or a field that was not called" : describe(result);
  throw errorAt(
    place,
    `the block returned ${returned}, which would be ignored. A block calls its builder, and returns that builder or nothing.`,
  );
}
