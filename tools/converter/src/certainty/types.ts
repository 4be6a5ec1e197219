// What the checker says of a value. Where it says `any`, nothing is known.
import ts from "typescript";
import type { ParsedFile } from "../project/parsed-file";

const { TypeFlags } = ts;

const known = new WeakMap<ts.Node, ts.Type>();

/** For each answer the checker walks back through the statements before the node, so it is asked once. */
export function typeOf(node: ts.Node, checker: ts.TypeChecker): ts.Type {
  if (!known.has(node)) known.set(node, checker.getTypeAtLocation(node));
  return known.get(node)!;
}

/** The members of its type. */
export function typesOf(node: ts.Node, { checker, hasTypes }: ParsedFile): readonly ts.Type[] {
  if (!hasTypes) return [];
  const type = typeOf(node, checker);
  const widest = checker.getBaseConstraintOfType(type) ?? type;
  return widest.isUnion() ? widest.types : [widest];
}

/** An Output or a Promise. */
export function isLazyType(type: ts.Type): boolean {
  const has = (name: string): boolean => type.getProperty(name) !== undefined;
  return (has("apply") && has("get")) || (has("then") && has("catch"));
}

export function isScalarType({ flags }: ts.Type): boolean {
  return (flags & (TypeFlags.StringLike | TypeFlags.NumberLike | TypeFlags.BooleanLike)) !== 0;
}

export function isAbsentType({ flags }: ts.Type): boolean {
  return (flags & (TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Null)) !== 0;
}

export function isNullType({ flags }: ts.Type): boolean {
  return (flags & TypeFlags.Null) !== 0;
}

export function mayBeCollection(node: ts.Node, file: ParsedFile): boolean {
  const types = typesOf(node, file).filter((type) => !isAbsentType(type));
  // To the checker, a variable that only a callback sets is still `undefined`.
  return types.length === 0 || types.some((type) => !isScalarType(type) && !isLazyType(type));
}
