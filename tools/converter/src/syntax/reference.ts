import ts from "typescript";
import { unwrap } from "./expressions";

/** A variable or `this`, and the properties read from it: `args.network.id`. */
export interface Reference {
  readonly root: ts.Identifier | ts.ThisExpression;
  readonly keys: readonly string[];
}

/** Stands for a key that is computed. */
export const anyKey = "[]";

export function referenceOf(expression: ts.Expression): Reference | undefined {
  const node = unwrap(expression);
  if (ts.isIdentifier(node) || node.kind === ts.SyntaxKind.ThisKeyword) {
    return { root: node as Reference["root"], keys: [] };
  }
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) return undefined;
  const object = referenceOf(node.expression);
  return object && { root: object.root, keys: [...object.keys, keyRead(node)] };
}

function keyRead(node: ts.AccessExpression): string {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return ts.isStringLiteralLike(node.argumentExpression) ? node.argumentExpression.text : anyKey;
}

/** The longest references that are read in a node. */
export function referencesIn(node: ts.Node): Reference[] {
  const found: Reference[] = [];
  const visit = (child: ts.Node): void => {
    if (ts.isTypeNode(child) || (ts.isIdentifier(child) && !isVariable(child))) return;
    const reference = ts.isExpression(child) ? referenceOf(child) : undefined;
    const { parent } = child;
    const continues =
      (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent)) && parent.expression === child;
    if (reference !== undefined && (!continues || child === node)) found.push(reference);
    ts.forEachChild(child, visit);
  };
  visit(node);
  return found;
}

/** Whether an identifier is in the scope of variables and types, unlike a property's name. */
export function isVariable(node: ts.Identifier): boolean {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (ts.isQualifiedName(parent)) return parent.left === node;
  if (ts.isBindingElement(parent) || ts.isImportSpecifier(parent)) return parent.propertyName !== node;
  const named =
    ts.isPropertyAccessExpression(parent) ||
    ts.isObjectLiteralElement(parent) ||
    ts.isClassElement(parent) ||
    ts.isTypeElement(parent);
  return !named || parent.name !== node;
}

/** How many leading keys two references may have in common. */
export function sharedKeys(a: Reference, b: Reference): number {
  const length = Math.min(a.keys.length, b.keys.length);
  const differs = (key: string, index: number): boolean =>
    index >= length || (key !== b.keys[index] && key !== anyKey && b.keys[index] !== anyKey);
  const index = a.keys.findIndex(differs);
  return index === -1 ? length : index;
}
