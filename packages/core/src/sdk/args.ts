import { record } from "../record/block";
import { useParts } from "../record/parts";
import { errorAt, rootPlace, subjectError, type Subject } from "../schema/place";
import type { Shape } from "../schema/shape";
import { describe, isBlock, isDictionary, isLazy, isOutput } from "../values/kinds";
import { resolve, toOutput } from "../values/outputs";
import { snapshot } from "../values/snapshot";
import { applyRecord } from "./finish";

/** The SDK's args for what a resource or an invoke was given: a block, plain args, parts or nothing. */
export function buildArgs(args: unknown, shape: () => Shape, subject: Subject): unknown {
  if (Array.isArray(args)) return buildFromParts(args, shape, subject, false);
  if (args === undefined || args === null || isBlock(args) || isLazy(args)) {
    return buildFromParts([args], shape, subject, false);
  }
  const root = rootPlace(subject, { kind: "object", input: false, shape });
  if (isDictionary(args)) return snapshot(args, root);
  throw errorAt(root, `args are a block, plain args or an array of parts, but got ${describe(args)}.`);
}

/** Refuses a second block or more parts where the SDK's options belong, which the SDK would ignore. */
export function checkOptions(options: unknown, subject: Subject): void {
  if (typeof options !== "function" && !Array.isArray(options)) return;
  throw subjectError(subject, `options are an object, but got ${describe(options)}. Give several parts as one array.`);
}

/** What an args function returns: plain args, or an Output of them if the first part is an Input. */
export function buildFromArgsParts(parts: readonly unknown[], shape: () => Shape, subject: Subject): unknown {
  const [first, ...rest] = parts;
  if (!isLazy(first)) return buildFromParts(parts, shape, subject, false);
  return buildFromParts([isOutput(first) ? first : toOutput(resolve(first)), ...rest], shape, subject, true);
}

function buildFromParts(parts: readonly unknown[], shape: () => Shape, subject: Subject, input: boolean): unknown {
  const root = rootPlace(subject, { kind: "object", input, shape });
  const op = record(root, (target) => {
    target.emit({ kind: "create" });
    useParts(target, parts);
  });
  return applyRecord(undefined, op, root);
}
