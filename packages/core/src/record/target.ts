import { childPlace, errorAt, type Place } from "../schema/place";
import { describe, isBlock } from "../values/kinds";
import type { AllOp, Op } from "./op";

export type BlockFunction = (builder: unknown) => unknown;

/** A place that calls are recorded for. */
export interface Target {
  readonly place: Place;
  /** Runs a block with a builder for `target`. It is handed down, because builders and fields make each other. */
  readonly play: (block: BlockFunction, target: Target, mayBeAsync: boolean) => void;
  /** Where its ops go: into a record, or on to an outer target. Nowhere once its block has ended. */
  sink: Op[] | Target | undefined;
  /** Which field or entry of the outer target it is, unless it is that target itself. */
  readonly key: string | undefined;
}

export function emit({ place, sink, key }: Target, op: Op): void {
  if (sink === undefined) throw errorAt(place, "this builder's block has ended, so the call would be lost.");
  if (Array.isArray(sink)) sink.push(op);
  else emit(sink, key === undefined ? op : { kind: "at", key, op });
}

/** The target for a map's entry. It writes to the same record, so calls keep their order. */
export function enter(map: Target, key: string): Target {
  return { place: childPlace(map.place, key), play: map.play, sink: map, key };
}

/**
 * Keeps room for an op that is made by running blocks, in front of whatever those blocks say to outer builders.
 * Otherwise a list would replace the item that one of its own blocks added.
 */
export function reserve(target: Target): Op[] {
  const ops: Op[] = [];
  emit(target, { kind: "all", ops });
  return ops;
}

/** Records a call of a field, or of one of its operations. */
export type Recorder = (target: Target, args: readonly unknown[]) => void;

export type Operations = ReadonlyMap<string, Recorder>;

/** What a block asks for at `place`, as one op that is not yet part of any record. */
export function collect(play: Target["play"], place: Place, block: BlockFunction): AllOp {
  const ops: Op[] = [];
  play(block, { place, play, sink: ops, key: undefined }, false);
  return { kind: "all", ops };
}

/** Refuses a wrong number of arguments, which JavaScript would let through. */
export function expectArguments(place: Place, args: readonly unknown[], count: number, usage: string): void {
  if (args.length === count) return;
  throw errorAt(place, `${usage}, but got ${args.length} argument${args.length === 1 ? "" : "s"}.`);
}

export function expectBlock(place: Place, value: unknown, operation: string): BlockFunction {
  if (isBlock(value)) return value;
  throw errorAt(place, `${operation} takes a block, but got ${describe(value)}.`);
}
