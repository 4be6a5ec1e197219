import ts from "typescript";
import type { Constant, EnumValue } from "../model/sdk";
import { readDocs } from "./docs";
import type { Files } from "./files";
import { declarationOf, resolveName } from "./resolve";
import type { Declaration, Scope } from "./scope";

export function readConstant(node: ts.Node | undefined): Constant | undefined {
  if (node === undefined) return undefined;
  if (ts.isLiteralTypeNode(node)) return readConstant(node.literal);
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isPrefixUnaryExpression(node) && ts.isNumericLiteral(node.operand)) return -Number(node.operand.text);
  if (node.kind === ts.SyntaxKind.TrueKeyword) return true;
  return node.kind === ts.SyntaxKind.FalseKeyword ? false : undefined;
}

/** The values of an enum in any of its forms: `(typeof E)[keyof typeof E]`, a union of literals, or `enum`. */
export function readEnum(files: Files, { node, scope }: Declaration): EnumValue[] | undefined {
  if (ts.isEnumDeclaration(node)) return readValues(node.members, (member) => member.initializer, scope);
  if (!ts.isTypeAliasDeclaration(node)) return undefined;
  if (ts.isUnionTypeNode(node.type)) return readValues(node.type.types, (member) => member, scope);
  if (!ts.isIndexedAccessTypeNode(node.type)) return undefined;

  const { objectType } = node.type;
  const query = ts.isParenthesizedTypeNode(objectType) ? objectType.type : objectType;
  if (!ts.isTypeQueryNode(query)) return undefined;
  const constant = declarationOf(resolveName(files, query.exprName, scope), ts.isVariableDeclaration);
  if (constant === undefined) return undefined;
  const { type, initializer } = constant.node;
  if (type && ts.isTypeLiteralNode(type)) {
    return readValues(type.members, (member) => (member as ts.PropertySignature).type, constant.scope);
  }
  // In a source file: `{ … } as const`.
  const object = initializer && ts.isAsExpression(initializer) ? initializer.expression : undefined;
  if (object === undefined || !ts.isObjectLiteralExpression(object)) return undefined;
  return readValues(object.properties, (member) => (member as ts.PropertyAssignment).initializer, constant.scope);
}

function readValues<T extends ts.Node>(
  members: readonly T[],
  literalOf: (member: T) => ts.Node | undefined,
  scope: Scope,
): EnumValue[] | undefined {
  const values = members.map((member) => ({
    value: readConstant(literalOf(member)),
    name: (member as { name?: ts.Identifier | ts.StringLiteral }).name?.text,
    description: readDocs(member, scope).description,
  }));
  return values.every((entry): entry is typeof entry & EnumValue => entry.value !== undefined) ? values : undefined;
}
