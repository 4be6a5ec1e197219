// Inside a function, TypeScript forgets what tests and assignments said about a property or a mutable variable.
import ts from "typescript";
import { isConstant, type ParsedFile } from "../project/parsed-file";
import { isCollection } from "../syntax/expressions";
import { isAccess, isVariable, referenceOf } from "../syntax/reference";
import { nodesIn } from "../syntax/tree";
import type { Doubt } from "./doubt";
import { typeOf } from "./types";

export function findNarrowing(args: ts.Expression, file: ParsedFile): Doubt | undefined {
  if (!file.isChecked || !file.hasTypes) return undefined;
  // A test in the args moves into the block with them. What was known before it shows at the first mention.
  const lost = new Map<string, ts.Type | undefined>();
  for (const node of nodesIn(args, (inner) => ts.isFunctionLike(inner) || ts.isTypeNode(inner))) {
    if (!isAccess(node) && !(ts.isIdentifier(node) && isVariable(node))) continue;
    const reference = referenceOf(node);
    if (reference === undefined) continue;
    const key = [reference.root.getText(), ...reference.keys].join(".");
    if (!lost.has(key)) lost.set(key, widerInFunction(node, file));
    const wider = lost.get(key);
    if (wider !== undefined && !fitsField(node, wider, args, file.checker))
      return { node, reason: "the compiler would forget in a block what it has learned about this value's type" };
  }
  return undefined;
}

/** The type that a variable or a property would have in a function here, if that is wider than its type now. */
function widerInFunction(node: ts.Identifier | ts.AccessExpression, file: ParsedFile): ts.Type | undefined {
  const { checker } = file;
  if (ts.isIdentifier(node) && keepsNarrowing(node, file)) return undefined;
  const declared = declaredType(node, file);
  const narrowed = typeOf(node, checker);
  if (declared === undefined || declared === narrowed || isAny(narrowed)) return undefined;
  // The types of `let id` and `const ids = []` grow with each write.
  const grows = isAny(declared) || (checker.isArrayType(declared) && isAny(declared.getNumberIndexType()!));
  return grows || !checker.isTypeAssignableTo(declared, narrowed) ? declared : undefined;
}

function declaredType(node: ts.Identifier | ts.AccessExpression, file: ParsedFile): ts.Type | undefined {
  const { checker } = file;
  let name: ts.Node | undefined;
  if (ts.isIdentifier(node)) name = (file.declarationOf(node) as ts.NamedDeclaration | undefined)?.name;
  else if (ts.isPropertyAccessExpression(node)) name = node.name;
  else if (ts.isLiteralExpression(node.argumentExpression)) name = node.argumentExpression;
  const symbol = name && checker.getSymbolAtLocation(name);
  if (symbol && symbol.name !== ts.InternalSymbolName.Index) return checker.getTypeOfSymbol(symbol);
  if (ts.isIdentifier(node)) return undefined;
  const object = checker.getTypeAtLocation(node.expression);
  return object.getStringIndexType() ?? object.getNumberIndexType();
}

/** What holds in TypeScript 5.0, which the project may have. Later versions keep more. */
function keepsNarrowing(name: ts.Identifier, file: ParsedFile): boolean {
  const declaration = file.declarationOf(name);
  if (declaration === undefined) return true;
  if (isConstant(declaration)) {
    const { type, initializer } = declaration as ts.VariableDeclaration;
    return (
      type !== undefined || !initializer || !ts.isArrayLiteralExpression(initializer) || initializer.elements.length > 0
    );
  }
  const owner = ts.isBindingElement(declaration) ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
  if (ts.isParameter(owner)) return !file.isReassigned(name);
  return !ts.isVariableDeclaration(owner) && !ts.isImportSpecifier(owner);
}

/** An optional field takes `args.name` as well without `if (args.name)`. */
function fitsField(node: ts.Expression, type: ts.Type, args: ts.Node, checker: ts.TypeChecker): boolean {
  const isPart = (at: ts.Node): boolean =>
    isCollection(at) || ts.isPropertyAssignment(at) || ts.isShorthandPropertyAssignment(at);
  if (ts.findAncestor(node.parent, (at) => at === args || !isPart(at)) !== args) return false;
  const wanted =
    ts.isIdentifier(node) && /^any\b/.test(checker.typeToString(type)) ? undefined : checker.getContextualType(node);
  return wanted !== undefined && checker.isTypeAssignableTo(type, wanted);
}

function isAny({ flags }: ts.Type): boolean {
  return (flags & ts.TypeFlags.Any) !== 0;
}
