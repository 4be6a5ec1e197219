import ts from "typescript";
import { isCollection, isFallback, isScalar, methodOf, unwrap } from "../syntax/expressions";
import { referenceOf } from "../syntax/reference";
import { initializerOf } from "../syntax/scope";
import type { Program } from "./doubt";

/** Whether a value can't be `undefined`. A path creates the objects on its way only for such a value. */
export function isDefined(expression: ts.Expression, program: Program): boolean {
  const node = unwrap(expression);
  if (isScalar(node) || isCollection(node) || ts.isNewExpression(node)) return true;
  if (ts.isConditionalExpression(node)) return isDefined(node.whenTrue, program) && isDefined(node.whenFalse, program);
  if (isFallback(node)) return isDefined(node.right, program);
  if (ts.isOptionalChain(node)) return false;
  if (ts.isTaggedTemplateExpression(node)) return /\binterpolate$/.test(node.tag.getText());
  if (ts.isCallExpression(node))
    return /^(apply|then|map|join|require(Secret)?(Number|Boolean)?)$/.test(methodOf(node) ?? "");

  const reference = referenceOf(node);
  const start = reference && initializerOf(reference.root, program);
  if (start === undefined || start.end > node.pos) return false;
  if (reference!.keys.length === 0) return isDefined(start, program);
  // Each property of an SDK's resource is an Output.
  const maker = ts.isNewExpression(start) ? referenceOf(start.expression) : undefined;
  const origin = maker && program.imports.get(program.declarationOf(maker.root)!);
  return origin !== undefined && /^@pulumi\/(?!pulumi\b)/.test(origin.specifier.text) && reference!.keys.length === 1;
}
