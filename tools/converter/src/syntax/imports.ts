import ts from "typescript";

/** A variable that an `import` or a top-level `require` declares. */
export interface Import {
  readonly name: ts.Identifier;
  readonly statement: ts.Statement;
  readonly specifier: ts.StringLiteralLike;
  /** What it takes from the module: nothing for the whole module, `["s3"]` for `{ s3 }`. */
  readonly members: readonly string[];
}

/** By the declaration of the variable. */
export type Imports = ReadonlyMap<ts.Node, Import>;

export function findImports(source: ts.SourceFile): Imports {
  const all = source.statements.flatMap((statement) => importsOf(statement).map((found) => ({ ...found, statement })));
  return new Map(all.map((found) => [found.name.parent, found]));
}

type Found = Omit<Import, "statement">;

function importsOf(statement: ts.Statement): Found[] {
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations.flatMap(required);
  if (ts.isImportEqualsDeclaration(statement) && ts.isExternalModuleReference(statement.moduleReference)) {
    const specifier = statement.moduleReference.expression as ts.StringLiteral;
    return [{ name: statement.name, specifier, members: [] }];
  }
  if (!ts.isImportDeclaration(statement) || statement.importClause === undefined) return [];

  const specifier = statement.moduleSpecifier as ts.StringLiteral;
  const { name, namedBindings } = statement.importClause;
  // The default export of a CommonJS module is the module.
  const found: Found[] = name ? [{ name, specifier, members: [] }] : [];
  if (namedBindings && ts.isNamespaceImport(namedBindings))
    found.push({ name: namedBindings.name, specifier, members: [] });
  else {
    for (const element of namedBindings?.elements ?? []) {
      found.push({ name: element.name, specifier, members: [(element.propertyName ?? element.name).text] });
    }
  }
  return found;
}

function required({ name, initializer }: ts.VariableDeclaration): Found[] {
  const members: string[] = [];
  let call = initializer;
  for (; call && ts.isPropertyAccessExpression(call); call = call.expression) members.unshift(call.name.text);
  if (!call || !ts.isCallExpression(call) || !ts.isIdentifier(call.expression) || call.expression.text !== "require") {
    return [];
  }
  const [specifier] = call.arguments;
  if (specifier === undefined || !ts.isStringLiteralLike(specifier)) return [];
  if (ts.isIdentifier(name)) return [{ name, specifier, members }];
  if (!ts.isObjectBindingPattern(name) || name.elements.some((element) => element.dotDotDotToken)) return [];
  return name.elements.flatMap((element) => {
    const key = element.propertyName ?? element.name;
    if (!ts.isIdentifier(element.name) || !ts.isIdentifier(key)) return [];
    return [{ name: element.name, specifier, members: [...members, key.text] }];
  });
}

export function isTypeOnly({ name }: Import): boolean {
  return ts.isTypeOnlyImportDeclaration(name.parent);
}
