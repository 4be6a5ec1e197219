// A type checker would know all this too, but making one takes longer than a whole conversion.
import ts from "typescript";
import { writtenBy, unwrap } from "./expressions";
import { isVariable, type Reference } from "./reference";
import { contains, functionOf, nodesIn } from "./tree";

/** A parsed file, and which declaration each of its names means. */
export interface Bindings {
  readonly source: ts.SourceFile;
  /** Every node, in source order. */
  readonly nodes: readonly ts.Node[];
  /** Every identifier of a variable or a type, declared or used, by its text. */
  readonly names: ReadonlyMap<string, readonly ts.Identifier[]>;
  declarationOf(name: ts.Node): ts.Node | undefined;
  /** Whether anything assigns to this variable after its declaration. */
  isReassigned(name: ts.Identifier): boolean;
}

export function readBindings(source: ts.SourceFile): Bindings {
  const nodes = nodesIn(source);
  const names = new Map<string, ts.Identifier[]>();
  for (const node of nodes) {
    if (!ts.isIdentifier(node) || !isVariable(node)) continue;
    if (!names.has(node.text)) names.set(node.text, []);
    names.get(node.text)!.push(node);
  }

  const declared = new Map<string, { readonly node: ts.Node; readonly region: ts.Node }[]>();
  const declarationOf = (name: ts.Node): ts.Node | undefined => {
    if (!ts.isIdentifier(name)) return undefined;
    if (!declared.has(name.text)) declared.set(name.text, innermostFirst(names.get(name.text) ?? []));
    return declared.get(name.text)!.find(({ region }) => contains(region, name))?.node;
  };

  const targets = nodes.flatMap(writtenBy).map(unwrap).filter(ts.isIdentifier);
  const isReassigned = (name: ts.Identifier): boolean =>
    targets.some((target) => target.text === name.text && declarationOf(target) === declarationOf(name));
  return { source, nodes, names, declarationOf, isReassigned };
}

function innermostFirst(names: readonly ts.Identifier[]): { readonly node: ts.Node; readonly region: ts.Node }[] {
  const declarations = names.flatMap((name) => {
    const region = regionOf(name);
    return region ? [{ node: name.parent, region }] : [];
  });
  return declarations.toSorted((a, b) => a.region.getFullWidth() - b.region.getFullWidth());
}

/** Where the value that this identifier declares can be seen; nothing if it declares none. */
function regionOf(name: ts.Identifier): ts.Node | undefined {
  const { parent } = name;
  if ((parent as ts.NamedDeclaration).name !== name) return undefined;
  if (ts.isFunctionExpression(parent) || ts.isClassExpression(parent)) return parent;

  const declaration = ts.isBindingElement(parent) ? ts.walkUpBindingElementsAndPatterns(parent) : parent;
  if (ts.isParameter(declaration)) return declaration.parent;
  if (ts.isVariableDeclaration(declaration)) {
    if (ts.isCatchClause(declaration.parent)) return declaration.parent;
    return declaration.parent.flags & ts.NodeFlags.BlockScoped ? blockOf(declaration) : functionOf(declaration);
  }
  const declares =
    ts.isFunctionDeclaration(parent) ||
    ts.isClassDeclaration(parent) ||
    ts.isEnumDeclaration(parent) ||
    ts.isModuleDeclaration(parent) ||
    ts.isImportEqualsDeclaration(parent) ||
    ts.isImportClause(parent) ||
    ts.isNamespaceImport(parent) ||
    ts.isImportSpecifier(parent);
  return declares ? blockOf(parent) : undefined;
}

function blockOf(declaration: ts.Node): ts.Node {
  return ts.findAncestor(
    declaration.parent,
    (node) =>
      ts.isBlock(node) ||
      ts.isSourceFile(node) ||
      ts.isModuleBlock(node) ||
      ts.isCaseBlock(node) ||
      ts.isIterationStatement(node, false),
  )!;
}

export function isConstant(declaration: ts.Node): boolean {
  const isVariableKind = ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration);
  return isVariableKind && (ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Constant) !== 0;
}

/** What a variable was declared with, if it never gets another value. */
export function initializerOf(name: ts.Node, bindings: Bindings): ts.Expression | undefined {
  const declaration = bindings.declarationOf(name);
  if (declaration === undefined || !ts.isVariableDeclaration(declaration)) return undefined;
  return bindings.isReassigned(name as ts.Identifier) ? undefined : declaration.initializer;
}

export function haveSameRoot({ root: a }: Reference, { root: b }: Reference, bindings: Bindings): boolean {
  if (!ts.isIdentifier(a) || !ts.isIdentifier(b)) {
    return a.kind === b.kind && ts.findAncestor(a, ts.isClassLike) === ts.findAncestor(b, ts.isClassLike);
  }
  return a.text === b.text && bindings.declarationOf(a) === bindings.declarationOf(b);
}
