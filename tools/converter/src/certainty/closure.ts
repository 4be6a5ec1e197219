// A block is a function, and it runs after the call's options are evaluated.
import ts from "typescript";
import { isAssignment } from "../syntax/expressions";
import { nodesIn } from "../syntax/tree";
import type { ParsedFile } from "../project/parsed-file";
import type { Doubt } from "./doubt";
import { findEffect, isFixed } from "./effects";
import { findNarrowing } from "./narrowing";

/** Why these args can't move into a block. Blocks are arrow functions, so `this` and `arguments` can. */
export function doubtClosure(
  args: ts.Expression,
  options: ts.Expression | undefined,
  file: ParsedFile,
): Doubt | undefined {
  for (const node of nodesIn(args, ts.isFunctionLike)) {
    if (ts.isAwaitExpression(node)) return { node, reason: "a block can't await here" };
    if (ts.isYieldExpression(node)) return { node, reason: "a block can't yield" };
    if (isAssignment(node)) return { node, reason: "the compiler would not see this assignment in a block" };
  }
  const effect =
    options &&
    ((isFixed(options, file) ? undefined : findEffect(args, file)) ??
      (isFixed(args, file) ? undefined : findEffect(options, file)));
  if (effect)
    return { node: effect, reason: "a block runs after the options are evaluated, and the order may matter to this" };
  return findNarrowing(args, file);
}
