import ts from "typescript";
import type { ShapeId, ValueType } from "../model/sdk";
import { readConstant, readEnum } from "./enums";
import type { Files } from "./files";
import { declarationOf, isExported, pulumiName, resolveName, typeNameOf, type Meaning } from "./resolve";
import { textOf, type Declaration, type Scope } from "./scope";

export type InterfaceDeclaration = Declaration & { readonly node: ts.InterfaceDeclaration };

export interface TypeContext {
  readonly files: Files;
  /** The shape of a nested interface, if it can have a builder. */
  readonly nestedShape: (declaration: InterfaceDeclaration) => ShapeId | undefined;
}

const scalarNames = new Map<ts.SyntaxKind, "string" | "number" | "boolean">([
  [ts.SyntaxKind.StringKeyword, "string"],
  [ts.SyntaxKind.NumberKeyword, "number"],
  [ts.SyntaxKind.BooleanKeyword, "boolean"],
]);

/** The type of a field. If any part of it is unknown, the whole is. */
export function readFieldType(node: ts.TypeNode | undefined, scope: Scope, context: TypeContext): ValueType {
  if (node === undefined) return { kind: "any", input: true };
  return (
    readType(node, false, scope, { ...context, following: [] }) ?? {
      kind: "unknown",
      input: true,
      text: textOf(node, scope),
      holdsFunctions: holdsFunctions(node, scope, context.files, new Set()),
    }
  );
}

interface Context extends TypeContext {
  /** The aliases being read, so that a recursive one ends. */
  readonly following: readonly ts.Node[];
}

function readType(node: ts.TypeNode, input: boolean, scope: Scope, context: Context): ValueType | undefined {
  const name = scalarNames.get(node.kind);
  if (name !== undefined) return { kind: "scalar", name, input };
  if (node.kind === ts.SyntaxKind.AnyKeyword) return { kind: "any", input: true };
  if (ts.isParenthesizedTypeNode(node)) return readType(node.type, input, scope, context);
  if (ts.isArrayTypeNode(node)) return readCollection("list", node.elementType, input, scope, context);
  if (ts.isUnionTypeNode(node)) return readUnion(node, input, scope, context);
  if (ts.isTypeLiteralNode(node)) return readIndexed(node.members, input, scope, context);
  if (ts.isTypeReferenceNode(node) || ts.isImportTypeNode(node)) return readReference(node, input, scope, context);
  const value = readConstant(node);
  return value === undefined ? undefined : { kind: "constant", value, input };
}

function readCollection(
  kind: "list" | "map",
  node: ts.TypeNode,
  input: boolean,
  scope: Scope,
  context: Context,
): ValueType | undefined {
  const item = readType(node, false, scope, context);
  return item && { kind, item, input };
}

/** `{ [key: string]: T }` */
function readIndexed(
  members: readonly ts.Node[],
  input: boolean,
  scope: Scope,
  context: Context,
): ValueType | undefined {
  const [member] = members;
  if (members.length !== 1 || !ts.isIndexSignatureDeclaration(member!)) return undefined;
  return readCollection("map", member.type, input, scope, context);
}

function readUnion(node: ts.UnionTypeNode, input: boolean, scope: Scope, context: Context): ValueType | undefined {
  const read = node.types.filter((type) => !isNothing(type)).map((type) => readType(type, input, scope, context));
  if (read.length === 0 || !read.every((type) => type !== undefined)) return undefined;
  const members = read.flatMap((type) => (type.kind === "union" ? type.members : [type]));
  const any = members.find((member) => member.kind === "any");
  if (any !== undefined || members.length === 1) return any ?? members[0];
  if (members.some((member) => member.input !== members[0]!.input)) return undefined;
  return { kind: "union", members, input: members[0]!.input };
}

export function isNothing(node: ts.TypeNode): boolean {
  const { kind } = ts.isLiteralTypeNode(node) ? node.literal : node;
  return kind === ts.SyntaxKind.UndefinedKeyword || kind === ts.SyntaxKind.NullKeyword;
}

function meaningsOf(node: ts.TypeReferenceNode | ts.ImportTypeNode, scope: Scope, files: Files): Meaning[] {
  return resolveName(files, ts.isImportTypeNode(node) ? node : node.typeName, scope);
}

function readReference(
  node: ts.TypeReferenceNode | ts.ImportTypeNode,
  input: boolean,
  scope: Scope,
  context: Context,
): ValueType | undefined {
  const meanings = meaningsOf(node, scope, context.files);
  const [first, second] = node.typeArguments ?? [];
  if (first !== undefined) {
    if (pulumiName(meanings) === "Input") return readType(first, true, scope, context);
    const global = meanings.length === 0 && ts.isTypeReferenceNode(node) ? textOf(node.typeName, scope) : undefined;
    if (global === "Array") return readCollection("list", first, input, scope, context);
    const isMap = global === "Record" && first.kind === ts.SyntaxKind.StringKeyword && second !== undefined;
    return isMap ? readCollection("map", second, input, scope, context) : undefined;
  }

  const external = meanings.find((meaning) => meaning.kind === "external");
  if (external !== undefined) {
    const of = pulumiName(meanings)?.startsWith("asset.") ? "asset" : "foreign";
    return { kind: "named", name: typeNameOf(external), of, input };
  }
  const declaration = meanings.find(
    (meaning): meaning is Declaration =>
      meaning.kind === "declaration" &&
      !ts.isVariableDeclaration(meaning.node) &&
      !ts.isFunctionDeclaration(meaning.node),
  );
  if (declaration === undefined || context.following.includes(declaration.node)) return undefined;
  return readDeclared(declaration, input, { ...context, following: [...context.following, declaration.node] });
}

function readDeclared(declaration: Declaration, input: boolean, context: Context): ValueType | undefined {
  const { node, scope } = declaration;
  const nameable = isExported(declaration);
  const values = nameable ? readEnum(context.files, declaration) : undefined;
  if (values !== undefined) return { kind: "enum", name: typeNameOf(declaration), values, input };
  if (ts.isTypeAliasDeclaration(node)) return readType(node.type, input, scope, context);
  if (!nameable) return undefined;
  if (ts.isClassDeclaration(node)) return { kind: "named", name: typeNameOf(declaration), of: "class", input };
  if (!ts.isInterfaceDeclaration(node)) return undefined;

  const map = node.heritageClauses === undefined ? readIndexed(node.members, input, scope, context) : undefined;
  if (map !== undefined) return map;
  const shape = context.nestedShape({ ...declaration, node });
  return shape === undefined ? undefined : { kind: "object", shape, input };
}

/** Whether a function may be a value of this type, or part of one. */
function holdsFunctions(node: ts.Node, scope: Scope, files: Files, seen: Set<ts.Node>): boolean {
  if (seen.has(node)) return false;
  seen.add(node);
  if (ts.isFunctionLike(node) && !ts.isIndexSignatureDeclaration(node)) return true;
  if (ts.isTypeReferenceNode(node) || ts.isImportTypeNode(node)) {
    const meanings = meaningsOf(node, scope, files);
    if (meanings.length === 0 && textOf(node, scope) === "Function") return true;
    const named =
      declarationOf(meanings, ts.isTypeAliasDeclaration) ?? declarationOf(meanings, ts.isInterfaceDeclaration);
    if (named !== undefined && holdsFunctions(named.node, named.scope, files, seen)) return true;
  }
  return ts.forEachChild(node, (child) => holdsFunctions(child, scope, files, seen)) === true;
}
