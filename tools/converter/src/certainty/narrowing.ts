// Inside a function, TypeScript forgets what tests and assignments said about a property or a mutable variable.
import ts from "typescript";
import { isLogical, methodOf, writtenBy, unwrap } from "../syntax/expressions";
import { isChecked } from "../syntax/parse";
import { referenceOf, referencesIn, sharedKeys, type Reference } from "../syntax/reference";
import { haveSameRoot, initializerOf, isConstant } from "../syntax/bindings";
import { contains, functionOf, nodesIn } from "../syntax/tree";
import type { Doubt, Program } from "./doubt";
import { isHarmless } from "./effects";

export function findNarrowing(args: ts.Expression, program: Program): Doubt | undefined {
  const owner = functionOf(args);
  const used = referencesIn(args).filter(({ root }) => functionOf(root) === owner);
  if (used.length === 0 || !isChecked(program.source)) return undefined;

  const earlier = nodesIn(owner, ts.isFunctionLike).filter((node) => node.pos < args.pos);
  const narrowed = [
    ...earlier.flatMap((node) => testsOf(node, args, program)).flatMap((test) => testedIn(test, program)),
    ...earlier
      .flatMap(writtenBy)
      .flatMap((target) => referenceOf(target) ?? [])
      .filter((target) => mayBeUnion(target, program)),
  ];
  const lost = used.find((reference) => {
    const kept = keepsNarrowing(reference, program);
    const matches = (other: Reference): boolean =>
      haveSameRoot(reference, other, program) && (!kept || sharedKeys(reference, other) > 0);
    return narrowed.some(matches) || isNarrowedByDeclaration(reference, program);
  });
  return (
    lost && {
      node: lost.root,
      reason: "the compiler may forget in a block what it has learned about this value's type",
    }
  );
}

/** The conditions of `node` that may be known to hold, or not to, at `args`. */
function testsOf(node: ts.Node, args: ts.Node, program: Program): ts.Node[] {
  const around = contains(node, args);
  if (ts.isConditionalExpression(node)) return around ? [node.condition] : [];
  if (ts.isWhileStatement(node) || ts.isDoStatement(node)) return [node.expression];
  if (ts.isForStatement(node)) return node.condition ? [node.condition] : [];
  if (ts.isForInStatement(node)) return around ? [node.expression] : [];
  if (ts.isIfStatement(node) || ts.isSwitchStatement(node)) {
    const decides = around || nodesIn(node, ts.isFunctionLike).some((inner) => mayLeave(inner, program));
    const cases = ts.isSwitchStatement(node) ? node.caseBlock.clauses.filter(ts.isCaseClause) : [];
    return decides ? [node, ...cases].map(({ expression }) => expression) : [];
  }
  if (mayAssert(node, program) && !around) return [...node.expression.arguments];
  return isLogical(node) && (around || ts.isExpressionStatement(node.parent)) ? [node.left] : [];
}

/** After such a statement, only the other branch goes on, or the two join with a new type. */
function mayLeave(node: ts.Node, program: Program): boolean {
  return (
    ts.isReturnStatement(node) ||
    ts.isThrowStatement(node) ||
    ts.isBreakOrContinueStatement(node) ||
    mayAssert(node, program)
  );
}

function mayAssert(node: ts.Node, program: Program): node is ts.Node & { expression: ts.CallExpression } {
  if (!ts.isExpressionStatement(node) || !ts.isCallExpression(node.expression)) return false;
  const call = node.expression;
  return referenceOf(call.expression) !== undefined && methodOf(call) !== "push" && !isHarmless(call, program);
}

/** `<` and `>` narrow nothing. A constant can stand for a test, as in `const isSet = args.zone !== undefined`. */
function testedIn(test: ts.Node, program: Program): Reference[] {
  if (isLogical(test)) return [test.left, test.right].flatMap((side) => testedIn(side, program));
  if (ts.isBinaryExpression(test) && /^[<>]=?$/.test(test.operatorToken.getText())) return [];
  return referencesIn(test).flatMap((reference) => {
    const value = reference.keys.length === 0 ? initializerOf(reference.root, program) : undefined;
    const isTest = value !== undefined && value.end <= test.pos && !ts.isNewExpression(value);
    return [reference, ...(isTest ? testedIn(value, program) : [])];
  });
}

/** What holds in TypeScript 5.0. Later versions keep more. */
function keepsNarrowing({ root }: Reference, program: Program): boolean {
  const declaration = program.declarationOf(root);
  if (declaration === undefined) return true;
  if (isConstant(declaration)) return true;
  const owner = ts.isBindingElement(declaration) ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
  if (ts.isParameter(owner)) return !program.isReassigned(root as ts.Identifier);
  return !ts.isVariableDeclaration(owner) && !ts.isImportSpecifier(owner);
}

/** `let id: string | undefined = "a"`, and `let id` and `const ids = []`, whose types grow with each write. */
function isNarrowedByDeclaration({ root }: Reference, program: Program): boolean {
  const declaration = program.declarationOf(root);
  if (declaration === undefined || !ts.isVariableDeclaration(declaration)) return false;
  const { type, initializer } = declaration;
  if (type !== undefined) return !isConstant(declaration) && initializer !== undefined && !isNoUnion(type, program);
  if (initializer === undefined) return ts.isVariableStatement(declaration.parent.parent);
  return ts.isArrayLiteralExpression(initializer) && initializer.elements.length === 0;
}

/** An assignment narrows only a union. */
function mayBeUnion({ root, keys }: Reference, program: Program): boolean {
  const members = ts.isIdentifier(root) ? undefined : ts.findAncestor(root, ts.isClassLike)?.members;
  const declaration = members?.find(({ name }) => name?.getText() === keys[0]) ?? program.declarationOf(root);
  if (declaration === undefined || keys.length !== (members ? 1 : 0)) return true;
  const { type, initializer, questionToken } = declaration as ts.PropertyDeclaration;
  if (type !== undefined) return questionToken !== undefined || !isNoUnion(type, program);
  return initializer === undefined || !ts.isLiteralExpression(unwrap(initializer));
}

function isNoUnion(type: ts.TypeNode, program: Program): boolean {
  const { StringKeyword, NumberKeyword, AnyKeyword, ArrayType, TypeLiteral } = ts.SyntaxKind;
  if ([StringKeyword, NumberKeyword, AnyKeyword, ArrayType, TypeLiteral].includes(type.kind)) return true;
  if (!ts.isTypeReferenceNode(type)) return false;
  const name = type.typeName.getText();
  if (/^(Array|Record|(\w+\.)?Output)$/.test(name)) return true;
  // A resource class, which the file also makes.
  return program.nodes.some((node) => ts.isNewExpression(node) && node.expression.getText() === name);
}
