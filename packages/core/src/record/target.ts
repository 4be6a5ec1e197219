import { childPlace, errorAt, type Place } from "../schema/place";
import { describe, isBlock } from "../values/kinds";
import type { Op } from "./op";

export type BlockFunction = (builder: unknown) => unknown;

/** A place that calls are recorded for. */
export interface Target {
  readonly place: Place;
  readonly emit: (op: Op) => void;
  /** Runs a block with a builder for `target`. It is handed down, because builders and fields make each other. */
  readonly play: (block: BlockFunction, target: Target, mayBeAsync: boolean) => void;
}

/** Records a call of a field, or of one of its operations. */
export type Recorder = (target: Target, args: readonly unknown[]) => void;

export type Operations = ReadonlyMap<string, Recorder>;

/** The target for a field or a map's entry. It writes to the same record, so calls keep their order. */
export function enter(target: Target, key: string): Target {
  return {
    place: childPlace(target.place, key),
    emit: (op) => target.emit({ kind: "at", key, op }),
    play: target.play,
  };
}

/** What `record` asks for at `place`, as one op that is not yet part of any record. */
export function collect(play: Target["play"], place: Place, record: (target: Target) => void): Op {
  const ops: Op[] = [];
  record({ place, emit: (op) => ops.push(op), play });
  return ops.length === 1 ? ops[0]! : { kind: "all", ops };
}

/**
 * Records the op that `make` returns, in front of whatever the blocks that `make` runs say to outer builders.
 * Otherwise a list would replace the item that one of its own blocks added.
 */
export function emitFirst(target: Target, make: () => Op): void {
  const ops: Op[] = [];
  target.emit({ kind: "all", ops });
  ops.push(make());
}

/** Refuses a wrong number of arguments, which JavaScript would let through. */
export function expectArguments(target: Target, args: readonly unknown[], count: number, usage: string): void {
  if (args.length === count) return;
  throw errorAt(target.place, `${usage}, but got ${args.length} argument${args.length === 1 ? "" : "s"}.`);
}

export function expectBlock(target: Target, value: unknown, operation: string): BlockFunction {
  if (isBlock(value)) return value;
  throw errorAt(target.place, `${operation} takes a block, but got ${describe(value)}.`);
}
