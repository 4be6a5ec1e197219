import ts from "typescript";

/** A declaration file, or a namespace in one, indexed by name. */
export interface Scope {
  readonly source: ts.SourceFile;
  /** The file's path among the SDK's declarations, without the extension. */
  readonly file: string;
  readonly namespaces: readonly string[];
  readonly parent: Scope | undefined;
  readonly locals: Map<string, Entry[]>;
  readonly exports: Map<string, Entry[]>;
  /** The specifiers of `export * from`. */
  readonly stars: string[];
}

export type Entry =
  | { readonly kind: "declaration"; readonly node: ts.Node; readonly name: string; readonly scope: Scope }
  | { readonly kind: "namespace"; readonly scope: Scope }
  /** Another module's export, or without `name` the module itself. */
  | { readonly kind: "import"; readonly specifier: string; readonly name: string | undefined }
  /** `export { name }` */
  | { readonly kind: "local"; readonly name: string };

export type Declaration = Extract<Entry, { kind: "declaration" }>;

export type ClassDeclaration = Declaration & { readonly node: ts.ClassDeclaration };

export function indexFile(source: ts.SourceFile, file: string): Scope {
  const scope = emptyScope(source, file, [], undefined);
  for (const statement of source.statements) indexStatement(statement, scope);
  return scope;
}

function emptyScope(source: ts.SourceFile, file: string, namespaces: string[], parent: Scope | undefined): Scope {
  return { source, file, namespaces, parent, locals: new Map(), exports: new Map(), stars: [] };
}

function add(table: Map<string, Entry[]>, name: string, entry: Entry): void {
  table.set(name, [...(table.get(name) ?? []), entry]);
}

function indexStatement(statement: ts.Statement, scope: Scope): void {
  if (ts.isImportDeclaration(statement)) return indexImport(statement, scope);
  if (ts.isExportDeclaration(statement)) return indexExport(statement, scope);

  const exported = scope.parent !== undefined || hasModifier(statement, ts.SyntaxKind.ExportKeyword);
  const declare = (name: string, entry: Entry): void => {
    add(scope.locals, name, entry);
    if (exported) add(scope.exports, name, entry);
  };

  if (ts.isModuleDeclaration(statement)) {
    if (!ts.isIdentifier(statement.name) || statement.body === undefined) return;
    const name = statement.name.text;
    let inner = scope.locals.get(name)?.find((entry) => entry.kind === "namespace")?.scope;
    if (inner === undefined) {
      inner = emptyScope(scope.source, scope.file, [...scope.namespaces, name], scope);
      declare(name, { kind: "namespace", scope: inner });
    }
    const body = ts.isModuleBlock(statement.body) ? statement.body.statements : [statement.body as ts.Statement];
    for (const child of body) indexStatement(child, inner);
    return;
  }
  const nodes = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  for (const node of nodes) {
    const { name } = node as ts.NamedDeclaration;
    if (name && ts.isIdentifier(name)) declare(name.text, { kind: "declaration", node, name: name.text, scope });
  }
}

function indexImport({ importClause, moduleSpecifier }: ts.ImportDeclaration, scope: Scope): void {
  const specifier = (moduleSpecifier as ts.StringLiteral).text;
  const bindings = importClause?.namedBindings;
  if (bindings === undefined) return;
  if (ts.isNamespaceImport(bindings))
    return add(scope.locals, bindings.name.text, { kind: "import", specifier, name: undefined });
  for (const { name, propertyName } of bindings.elements) {
    add(scope.locals, name.text, { kind: "import", specifier, name: (propertyName ?? name).text });
  }
}

function indexExport({ exportClause, moduleSpecifier }: ts.ExportDeclaration, scope: Scope): void {
  const specifier = (moduleSpecifier as ts.StringLiteral | undefined)?.text;
  if (exportClause === undefined) {
    scope.stars.push(specifier!);
  } else if (ts.isNamespaceExport(exportClause)) {
    add(scope.exports, exportClause.name.text, { kind: "import", specifier: specifier!, name: undefined });
  } else {
    for (const element of exportClause.elements) {
      const name = (element.propertyName ?? element.name).text;
      add(scope.exports, element.name.text, specifier ? { kind: "import", specifier, name } : { kind: "local", name });
    }
  }
}

export function hasModifier(node: ts.Node, kind: ts.ModifierSyntaxKind): boolean {
  return (ts.canHaveModifiers(node) && ts.getModifiers(node)?.some((modifier) => modifier.kind === kind)) === true;
}

export function textOf(node: ts.Node, scope: Scope): string {
  return node.getText(scope.source).replaceAll(/\s+/g, " ");
}
