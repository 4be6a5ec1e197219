import ts from "typescript";
import { unwrap, writtenBy } from "../syntax/expressions";
import { findImports, type Imports } from "../syntax/imports";
import { isAccess, isVariable } from "../syntax/reference";
import { nodesIn } from "../syntax/tree";

/** One of the user's files, and what the checker knows of its names. */
export interface ParsedFile {
  readonly source: ts.SourceFile;
  readonly checker: ts.TypeChecker;
  /** Without the language's own declarations, as for examples, the checker knows only names. */
  readonly hasTypes: boolean;
  /** Whether the compiler holds it to its types. */
  readonly isChecked: boolean;
  /** Every node, in source order. */
  readonly nodes: readonly ts.Node[];
  /** Every identifier of a variable or a type, declared or used, by its text. */
  readonly names: ReadonlyMap<string, readonly ts.Identifier[]>;
  readonly imports: Imports;
  /** Nothing for a global, and for what is no identifier. */
  declarationOf(name: ts.Node): ts.Node | undefined;
  /** Whether anything assigns to this variable after its declaration. */
  isReassigned(name: ts.Identifier): boolean;
}

export function readFile(source: ts.SourceFile, program: ts.Program): ParsedFile {
  const checker = program.getTypeChecker();
  const nodes = nodesIn(source);
  const names = new Map<string, ts.Identifier[]>();
  for (const node of nodes) {
    if (!ts.isIdentifier(node) || !isVariable(node)) continue;
    if (!names.has(node.text)) names.set(node.text, []);
    names.get(node.text)!.push(node);
  }

  const declarationOf = (name: ts.Node): ts.Node | undefined => {
    const declarations = ts.isIdentifier(name) ? symbolOf(name, checker)?.declarations : undefined;
    return declarations?.find((node) => declaresVariable(node) && node.getSourceFile() === source);
  };
  const written = nodes.flatMap(writtenBy).map(unwrap).filter(ts.isIdentifier);
  const reassigned = new Set(written.map((name) => declarationOf(name) ?? name.text));
  const isReassigned = (name: ts.Identifier): boolean => reassigned.has(declarationOf(name) ?? name.text);
  const isChecked =
    /\.[cm]?tsx?$/.test(source.fileName) ||
    source.text.includes("@ts-check") ||
    program.getCompilerOptions().checkJs === true;
  const hasTypes = !program.getCompilerOptions().noLib;
  return {
    source,
    checker,
    hasTypes,
    isChecked,
    nodes,
    names,
    imports: findImports(source),
    declarationOf,
    isReassigned,
  };
}

function symbolOf(name: ts.Identifier, checker: ts.TypeChecker): ts.Symbol | undefined {
  const { parent } = name;
  if (ts.isShorthandPropertyAssignment(parent) && parent.name === name)
    return checker.getShorthandAssignmentValueSymbol(parent);
  if (ts.isExportSpecifier(parent)) return checker.getExportSpecifierLocalTargetSymbol(parent);
  return checker.getSymbolAtLocation(name);
}

/** In JavaScript, `module.exports = …` and `a.b = …` count as declarations of `module` and `a` too. */
function declaresVariable(node: ts.Declaration): boolean {
  return !ts.isIdentifier(node) && !isAccess(node) && (node as ts.NamedDeclaration).name !== undefined;
}

export function isConstant(declaration: ts.Node): boolean {
  const isVariableKind = ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration);
  return isVariableKind && (ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Constant) !== 0;
}

/** What a variable was declared with, if it never gets another value. */
export function initializerOf(name: ts.Node, file: ParsedFile): ts.Expression | undefined {
  const declaration = file.declarationOf(name);
  if (declaration === undefined || !ts.isVariableDeclaration(declaration)) return undefined;
  return file.isReassigned(name as ts.Identifier) ? undefined : declaration.initializer;
}
