// The SDK sends what it is given. Builders unset on `null`, skip empty items, and refuse what they don't know.
import { fieldKind, type Field, type Shape, type ValueType } from "@pulumi-builders/generator";
import ts from "typescript";
import {
  hasOperator,
  isCollection,
  isFallback,
  isNull,
  isScalar,
  isUndefined,
  keyOf,
  outcomesOf,
  partsOf,
  unwrap,
  valueOf,
} from "../syntax/expressions";
import type { ParsedFile } from "../project/parsed-file";
import type { Doubt } from "./doubt";
import { isAbsentType, isLazyType, isNullType, isScalarType, typesOf } from "./types";
import { isLazy, isPlain } from "./values";

/** Why it is not known which keys a literal has, or what their values are. */
export function doubtKeys({ properties }: ts.ObjectLiteralExpression): Doubt | undefined {
  const keys = properties.map(keyOf);
  for (const [index, node] of properties.entries()) {
    const key = keys[index];
    if (ts.isSpreadAssignment(node)) return { node, reason: "it has a spread" };
    if (key === undefined) return { node, reason: "it has a computed key" };
    if (valueOf(node) === undefined) return { node, reason: "it has a method or an accessor" };
    if (key === "__proto__") return { node, reason: "it sets __proto__" };
    if (keys.indexOf(key) !== index) return { node, reason: `it has "${key}" twice` };
  }
  return undefined;
}

/** Why one call for each of a literal's keys may send something else than the literal. */
export function doubtFields(literal: ts.ObjectLiteralExpression, shape: Shape, file: ParsedFile): Doubt | undefined {
  for (const node of literal.properties) {
    const key = keyOf(node)!;
    const field = shape.fields.find(({ name }) => name === key);
    // Under `noUncheckedIndexedAccess`, calling an open key would not compile.
    if (field === undefined && shape.open) return { node, reason: `"${key}" is one of its free-form keys` };
    if (field === undefined) return { node, reason: `the SDK declares no field "${key}" there` };
    const reason = misfit(valueOf(node)!, field, file);
    if (reason !== undefined) return { node, reason: `"${key}" ${reason}` };
  }
  return doubtRequired(literal, literal.properties.map(keyOf), shape);
}

export function doubtRequired(node: ts.Node, keys: readonly unknown[], shape: Shape): Doubt | undefined {
  const missing = shape.fields.find(({ name, required }) => required && !keys.includes(name));
  return missing && { node, reason: `the required field "${missing.name}" is missing` };
}

function misfit(value: ts.Expression, { type, required }: Field, file: ParsedFile): string | undefined {
  const outcomes = outcomesOf(value);
  if (required && mayBeUndefined(value)) return "is required, and may be undefined";
  if (sendsNull(value, type, file)) return "may be null, which builders leave out";
  if (!type.input && mayBeLazy(value, file))
    return "may be an Output or a Promise, and builders take a plain value there";
  if (type.kind === "object" && isAnd(value) && !file.isChecked) return "may not be an object";
  if (type.kind !== "list" && type.kind !== "map") return undefined;

  const isKind = type.kind === "list" ? ts.isArrayLiteralExpression : ts.isObjectLiteralExpression;
  const isWrong = (node: ts.Expression): boolean => isScalar(node) || (isCollection(node) && !isKind(node));
  const isScalarTyped = !isCollection(value) && typesOf(unwrap(value), file).some(isScalarType);
  if (outcomes.some(isWrong) || isAnd(value) || isScalarTyped) return `may not be a ${type.kind}`;
  if (isCastAway(value) && !isKind(unwrap(value))) return `is cast, and may not be a ${type.kind}`;

  const parts = outcomes.filter(isCollection).flatMap(partsOf);
  if (parts.some((part) => sendsNull(part, type.item, file))) return "may hold null, which builders leave out";
  if (!type.item.input && parts.some((part) => mayBeLazy(part, file))) {
    return "may hold an Output or a Promise, and builders take plain values there";
  }
  if (type.kind === "map" || fieldKind(type) === "whole list") return undefined;
  const items = parts.filter((part) => !ts.isSpreadElement(part.parent));
  if (items.some((item) => mayBeEmpty(item, file))) return "may hold an empty item, which builders leave out";
  return items.flatMap(outcomesOf).some(ts.isArrayLiteralExpression) ? "holds a list where an item belongs" : undefined;
}

function sendsNull(value: ts.Expression, type: ValueType, file: ParsedFile): boolean {
  if (type.kind === "any" || isScalar(value) || isCollection(value)) return false;
  return outcomesOf(value).some(isNull) || typesOf(unwrap(value), file).some(isNullType);
}

/** The SDK resolves an Input even where its types forbid one, and only a checked file's types rule that out. */
function mayBeLazy(value: ts.Expression, file: ParsedFile): boolean {
  const isTyped = file.isChecked && !isCastAway(value);
  return outcomesOf(value).some((node) =>
    isTyped ? isLazy(node, file) || typesOf(node, file).some(isLazyType) : !isPlain(node, file),
  );
}

function mayBeEmpty(item: ts.Expression, file: ParsedFile): boolean {
  if (isScalar(item) || isCollection(item)) return false;
  return isAnd(item) || ts.isOmittedExpression(item) || mayBeUndefined(item) || typesOf(item, file).some(isAbsentType);
}

function mayBeUndefined(value: ts.Expression): boolean {
  const node = unwrap(value);
  if (isFallback(node)) return mayBeUndefined(node.right);
  if (ts.isConditionalExpression(node)) return mayBeUndefined(node.whenTrue) || mayBeUndefined(node.whenFalse);
  return isUndefined(node) || ts.isOptionalChain(node);
}

/** `enabled && value` may be `false`. */
function isAnd(value: ts.Expression): boolean {
  return hasOperator(unwrap(value), ts.SyntaxKind.AmpersandAmpersandToken);
}

function isCastAway(value: ts.Expression): boolean {
  if (value === unwrap(value)) return false;
  const { AnyKeyword, UnknownKeyword, NeverKeyword } = ts.SyntaxKind;
  if (ts.isAssertionExpression(value) && [AnyKeyword, UnknownKeyword, NeverKeyword].includes(value.type.kind))
    return true;
  return isCastAway((value as ts.ParenthesizedExpression).expression);
}

/** Pulumi drops a function among its inputs, and builders refuse one, unless the field is for functions. */
export function doubtFunctions(args: ts.ObjectLiteralExpression, shape: Shape): Doubt | undefined {
  const takesFunctions = (member: ts.ObjectLiteralElementLike): boolean =>
    shape.fields.some(({ name, type }) => name === keyOf(member) && type.kind === "unknown" && type.holdsFunctions);
  const functionsIn = (value: ts.Expression): ts.Node[] =>
    outcomesOf(value).flatMap((node): ts.Node[] => {
      if (!isCollection(node)) return ts.isFunctionLike(node) ? [node] : [];
      const methods = ts.isObjectLiteralExpression(node) ? node.properties.filter(ts.isFunctionLike) : [];
      return [...methods, ...partsOf(node).flatMap(functionsIn)];
    });
  const [node] = args.properties
    .filter((member) => !takesFunctions(member))
    .flatMap((member) => functionsIn(valueOf(member)!));
  return node && { node, reason: "builders take no function as a value here" };
}
