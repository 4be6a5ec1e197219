import { errorAt } from "../schema/place";
import { describe, isBlock, isDictionary, isLazy } from "../values/kinds";
import { snapshot } from "../values/snapshot";
import type { MergeOp } from "./op";
import {
  collect,
  emit,
  expectArguments,
  expectBlock,
  reserve,
  type Operations,
  type Recorder,
  type Target,
} from "./target";

export const useParts: Recorder = (target, parts) => {
  for (const part of parts) {
    if (isBlock(part)) target.play(part, target, false);
    else recordPartial(target, part, "use");
  }
};

function recordPartial(target: Target, partial: unknown, mode: MergeOp["mode"]): void {
  if (partial === undefined || partial === null || partial === false) return;
  if (!isLazy(partial) && !isDictionary(partial)) {
    const expected = mode === "use" ? "a part is a block or partial args" : "$defaults takes partial args";
    throw errorAt(target.place, `${expected}, but got ${describe(partial)}.`);
  }
  emit(target, { kind: "merge", value: snapshot(partial, target.place), mode, explicit: false });
}

const defaults: Recorder = (target, args) => {
  expectArguments(target.place, args, 1, "$defaults takes partial args");
  recordPartial(target, args[0], "defaults");
};

const ifSet: Recorder = (target, args) => {
  expectArguments(target.place, args, 1, "$ifSet takes one block");
  const block = expectBlock(target.place, args[0], "$ifSet");
  reserve(target).push({ kind: "ifSet", op: collect(target.play, target.place, block) });
};

export const builderOperations: Operations = new Map([
  ["$use", useParts],
  ["$defaults", defaults],
]);

export const objectOperations: Operations = new Map([...builderOperations, ["$ifSet", ifSet]]);
