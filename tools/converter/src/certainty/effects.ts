import ts from "typescript";
import { isCollection, isNull, isScalar, methodOf, partsOf, writtenBy, unwrap } from "../syntax/expressions";
import { referenceOf } from "../syntax/reference";
import { nodesIn } from "../syntax/tree";
import type { ParsedFile } from "../project/parsed-file";

const harmlessModule = /^(@pulumi\/|(node:)?(fs|path|crypto|os)$)/;
const harmlessGlobal = /^(JSON|String|Number|Boolean|Math|Buffer|Array|Promise|Error|console|parseInt|parseFloat)$/;
const harmlessMethod =
  /^(apply|then|map|flatMap|filter|find|slice|concat|join|split|includes|keys|values|entries|fromEntries|replace(All)?|trim|to(String|LowerCase|UpperCase)|(get|require)(Secret)?(Number|Boolean|Object|Output)?)$/;

/** Whether a call is known to change none of the program's variables, its callbacks aside. */
export function isHarmless(call: ts.CallLikeExpression, file: ParsedFile): boolean {
  if (harmlessMethod.test(methodOf(call) ?? "")) return true;
  const callee = ts.isTaggedTemplateExpression(call) ? call.tag : (call as ts.CallExpression).expression;
  const root = referenceOf(callee)?.root;
  if (root === undefined || !ts.isIdentifier(root)) return false;
  const declaration = file.declarationOf(root);
  if (declaration === undefined) return harmlessGlobal.test(root.text);
  return harmlessModule.test(file.imports.get(declaration)?.specifier.text ?? "");
}

/** The first thing in an expression that may change what another expression reads. */
export function findEffect(expression: ts.Expression, file: ParsedFile): ts.Node | undefined {
  const runsLater = (node: ts.Node): boolean =>
    ts.isFunctionLike(node) && /^(apply|then)$/.test(methodOf(node.parent) ?? "");
  return nodesIn(expression, runsLater).find((node) => {
    if (ts.isCallOrNewExpression(node) || ts.isTaggedTemplateExpression(node)) return !isHarmless(node, file);
    return ts.isAwaitExpression(node) || ts.isYieldExpression(node) || writtenBy(node).length > 0;
  });
}

/** Whether an expression has the same value whatever runs before it. */
export function isFixed(expression: ts.Expression, file: ParsedFile): boolean {
  const node = unwrap(expression);
  if (ts.isIdentifier(node)) return !file.isReassigned(node);
  if (ts.isTemplateExpression(node)) return node.templateSpans.every((span) => isFixed(span.expression, file));
  if (ts.isPrefixUnaryExpression(node)) return isFixed(node.operand, file);
  if (!isCollection(node)) return isScalar(node) || isNull(node) || node.kind === ts.SyntaxKind.ThisKeyword;
  const reads = (member: ts.Node): boolean =>
    ts.isSpreadElement(member) || ts.isSpreadAssignment(member) || ts.isComputedPropertyName(member);
  return !nodesIn(node).some(reads) && partsOf(node).every((part) => isFixed(part, file));
}
