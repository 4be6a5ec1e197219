import ts from "typescript";
import { doubtClosure } from "../certainty/closure";
import type { Doubt, Program } from "../certainty/doubt";
import { doubtFields, doubtFunctions, doubtKeys, doubtRequired } from "../certainty/fit";
import { doubtMutation, type Mutation } from "../certainty/mutation";
import type { SdkCall } from "../find/sdk-calls";
import { isUndefined, unwrap } from "../syntax/expressions";
import { planBlock } from "./block";
import type { Block } from "./plan";

/** How a call is rewritten. */
export interface Rewrite {
  readonly sdkCall: SdkCall;
  readonly functionName: string;
  /** Missing where the args stay as they are. */
  readonly args?: { readonly node: ts.Expression; readonly block: Block | undefined };
}

export interface Remark extends Doubt {
  /** What was left: `s3.Bucket stays as it is`. */
  readonly outcome: string;
}

/** Decides what a call becomes, and adds to `remarks` whatever of it stays. Args without a block are dropped. */
export function planCall(
  sdkCall: SdkCall,
  program: Program,
  mutations: readonly Mutation[],
  remarks: Remark[],
): Rewrite | undefined {
  const { node, callee, sdk, label } = sdkCall;
  const leave = (doubt: Doubt): undefined => void remarks.push({ ...doubt, outcome: `${label} stays as it is` });
  if (callee === undefined) return leave({ node, reason: "it has no builder" });
  const isResource = "className" in callee;
  const rewrite = { sdkCall, functionName: isResource ? callee.functionName : callee.name };
  const shapeId = isResource ? callee.args : callee.args?.shape;
  const [args, options, ...extra] = (node.arguments ?? []).slice(isResource ? 1 : 0);

  const badCall = doubtCall(sdkCall, shapeId === undefined ? [] : extra);
  if (badCall) return leave(badCall);
  if (shapeId === undefined) return rewrite;
  const shape = sdk.shapes.get(shapeId)!;
  if (args === undefined || isUndefined(args)) {
    const missing = doubtRequired(node, [], shape);
    return missing ? leave(missing) : rewrite;
  }
  if (!ts.isObjectLiteralExpression(args)) {
    const isCast = ts.isObjectLiteralExpression(unwrap(args));
    return leave({ node: args, reason: isCast ? "its args are cast" : "its args are not an object literal" });
  }
  const unknown = doubtKeys(args) ?? doubtFunctions(args, shape) ?? doubtMutation(args, mutations, program);
  if (unknown) return leave(unknown);

  // The function takes the SDK's plain args too, and hands them on as they are.
  const doubt = doubtFields(args, shape, program) ?? doubtClosure(args, options, program);
  if (doubt) {
    remarks.push({ ...doubt, outcome: `the args of ${label} stay a literal` });
    return rewrite;
  }
  if (args.properties.length === 0) {
    const isBare =
      options === undefined && /^\s*\{\s*\}\s*,?\s*\)$/.test(program.source.text.slice(args.pos, node.end));
    return isBare ? { ...rewrite, args: { node: args, block: undefined } } : rewrite;
  }
  const onLiteral = (field: string, why: Doubt): void =>
    void remarks.push({ ...why, outcome: `"${field}" of ${label} stays a literal` });
  const subject = rewrite.functionName.replace(/(?<=^(get|list).+)Output$/, "");
  return { ...rewrite, args: { node: args, block: planBlock(args, shape, subject, { sdk, program, onLiteral }) } };
}

function doubtCall({ node, use }: SdkCall, extra: readonly ts.Expression[]): Doubt | undefined {
  if (use === undefined) return { node, reason: "it is reached through a variable, and not through its import" };
  const spread = node.arguments?.find(ts.isSpreadElement);
  if (spread) return { node: spread, reason: "its arguments have a spread" };
  if (node.arguments === undefined || node.typeArguments || extra.length > 0) {
    return { node, reason: "its arguments are not the usual ones" };
  }
  const source = node.getSourceFile();
  if (!/^(new\s+)?[\w$.\s]+$/.test(source.text.slice(node.getStart(), node.expression.end))) {
    return { node, reason: "it is not called by its plain name" };
  }
  // Such a comment is about one line, and lines move.
  const { line } = source.getLineAndCharacterOfPosition(node.getStart());
  const text = source.text.slice(source.getLineStarts()[Math.max(0, line - 1)], node.end);
  return /@ts-(ignore|expect-error)/.test(text) ? { node, reason: "a comment hides a type error in it" } : undefined;
}
