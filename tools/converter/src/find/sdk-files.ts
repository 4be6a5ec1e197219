// An SDK's root only gathers what its other files export.
import path from "node:path";
import ts from "typescript";
import type { Import } from "../syntax/imports";

/** A use of an SDK's root, and the file of the SDK that has the same thing. */
export interface FileUse {
  /** The import's name, and the properties after it that lead to the file. */
  readonly node: ts.Node;
  /** From the SDK's root, without an extension: `ec2/index`, `types/input`. */
  readonly file: string;
  /** What the file exports it as, unless `node` is the whole file. */
  readonly member: string | undefined;
}

export function rootFileOf({ specifier }: Import, checker: ts.TypeChecker): ts.SourceFile | undefined {
  return fileOf(checker.getSymbolAtLocation(specifier));
}

/** `aws.ec2` of `aws.ec2.Tenancy.Default` is the file `ec2/index`, and `aws.Provider` a member of `provider`. */
export function findFileUse(use: ts.Identifier, origin: Import, checker: ts.TypeChecker): FileUse | undefined {
  const root = rootFileOf(origin, checker)!;
  const pathOf = ({ fileName }: ts.SourceFile): string =>
    path.posix.relative(path.posix.dirname(root.fileName), fileName).replace(/(\.d)?\.ts$/, "");
  const steps = [...origin.members.map((name) => ({ name, node: use as ts.Node })), ...stepsAfter(use)];

  let module = checker.getSymbolAtLocation(origin.specifier)!;
  let found: FileUse | undefined;
  for (const [index, { name, node }] of steps.entries()) {
    const symbol = exportOf(module, name, checker);
    const file = fileOf(symbol);
    if (symbol === undefined || file === undefined) {
      // The import itself may go past the file: `require("@pulumi/aws").config.region`.
      if (index > 0) return index >= origin.members.length ? found : undefined;
      const home = origin.members.length > 1 ? undefined : symbol && homeOf(symbol, root, checker);
      const isThere = home && exportOf(checker.getSymbolAtLocation(home)!, name, checker);
      return isThere ? { node, file: pathOf(home), member: name } : undefined;
    }
    module = symbol;
    found = { node, file: pathOf(file), member: undefined };
  }
  return found;
}

function stepsAfter(node: ts.Node): { name: string; node: ts.Node }[] {
  const { parent } = node;
  let name: string | undefined;
  if (ts.isPropertyAccessExpression(parent) && parent.expression === node) name = parent.name.text;
  else if (ts.isQualifiedName(parent) && parent.left === node) name = parent.right.text;
  return name === undefined ? [] : [{ name, node: parent }, ...stepsAfter(parent)];
}

function exportOf(module: ts.Symbol, name: string, checker: ts.TypeChecker): ts.Symbol | undefined {
  const symbol = checker.tryGetMemberInModuleExports(name, module);
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function fileOf(symbol: ts.Symbol | undefined): ts.SourceFile | undefined {
  return symbol?.declarations?.find(ts.isSourceFile);
}

/** The root declares what it loads lazily: `const Provider: typeof import("./provider").Provider`. */
function homeOf(symbol: ts.Symbol, root: ts.SourceFile, checker: ts.TypeChecker): ts.SourceFile | undefined {
  const declaration = symbol.declarations?.[0];
  if (declaration?.getSourceFile() !== root) return declaration?.getSourceFile();
  const { type } = declaration as ts.VariableDeclaration | ts.TypeAliasDeclaration;
  if (type === undefined || !ts.isImportTypeNode(type) || !ts.isLiteralTypeNode(type.argument)) return undefined;
  return fileOf(checker.getSymbolAtLocation(type.argument.literal));
}
