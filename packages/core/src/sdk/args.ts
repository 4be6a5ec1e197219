import { recordBlock, recordParts } from "../record/block";
import { createOp, type Op } from "../record/op";
import { errorAt, rootPlace, subjectError, type Place, type Subject } from "../schema/place";
import { ObjectType, type Shape } from "../schema/shape";
import { describe, isBlock, isDictionary, isLazy, isOutput } from "../values/kinds";
import { resolve, toOutput } from "../values/outputs";
import { snapshot } from "../values/snapshot";
import { applyRecord } from "./finish";

/** The SDK's args for what a resource or an invoke was given: a block, plain args, parts or nothing. */
export function buildArgs(args: unknown, root: Place): unknown {
  if (isBlock(args)) {
    const op = recordBlock(root, args);
    return applyToNew(op, root);
  }
  if (args === undefined || args === null || isLazy(args)) return buildFromParts([args], root);
  if (Array.isArray(args)) return buildFromParts(args, root);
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
  const root = rootPlace(subject, new ObjectType(isLazy(first), shape));
  return buildFromParts(isLazy(first) && !isOutput(first) ? [toOutput(resolve(first)), ...rest] : parts, root);
}

function buildFromParts(parts: readonly unknown[], root: Place): unknown {
  const op = recordParts(root, parts);
  return applyToNew(op, root);
}

function applyToNew(op: Op, root: Place): unknown {
  return applyRecord(undefined, { kind: "all", ops: [createOp, op] }, root);
}
