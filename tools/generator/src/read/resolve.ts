// Finds what a name refers to from the syntax alone. A type checker would load the whole SDK, outputs and all.
import ts from "typescript";
import { GeneratorError } from "../model/error";
import type { TypeName } from "../model/sdk";
import type { Files } from "./files";
import type { ClassDeclaration, Declaration, Entry, Scope } from "./scope";

/** One meaning of a name. A name may have several: a type, a value and a namespace. */
export type Meaning =
  | Declaration
  | { readonly kind: "namespace"; readonly scope: Scope }
  | { readonly kind: "external"; readonly specifier: string; readonly names: readonly string[] };

export function exportNames(files: Files, scope: Scope, seen = new Set<Scope>()): string[] {
  if (seen.has(scope)) return [];
  seen.add(scope);
  const starred = starredFiles(files, scope).flatMap((file) => exportNames(files, file, seen));
  return [...new Set([...scope.exports.keys(), ...starred])];
}

export function findExport(files: Files, scope: Scope, name: string, seen = new Set<Scope>()): Meaning[] {
  const entries = scope.exports.get(name);
  if (entries !== undefined) return entries.flatMap((entry) => follow(files, entry, scope));
  if (seen.has(scope)) return [];
  seen.add(scope);
  return starredFiles(files, scope).flatMap((file) => findExport(files, file, name, seen));
}

/** What `a.b.C`, `import("./a").B` or `typeof import("./a").b` refers to. Empty for a global. */
export function resolveName(files: Files, name: ts.Node, scope: Scope): Meaning[] {
  const parts = ts.isImportTypeNode(name) ? (name.qualifier ? nameParts(name.qualifier) : []) : nameParts(name);
  let meanings = ts.isImportTypeNode(name)
    ? importModule(files, ((name.argument as ts.LiteralTypeNode).literal as ts.StringLiteral).text, scope)
    : findLocal(files, scope, parts.shift()!);
  for (const part of parts) meanings = meanings.flatMap((meaning) => memberOf(files, meaning, part));
  return meanings;
}

export function findLocal(files: Files, from: Scope, name: string): Meaning[] {
  for (let scope: Scope | undefined = from; scope !== undefined; scope = scope.parent) {
    const entries = scope.locals.get(name);
    if (entries !== undefined) return entries.flatMap((entry) => follow(files, entry, from));
  }
  return [];
}

/** What a class extends. */
export function baseOf(files: Files, { node, scope }: ClassDeclaration): Meaning[] {
  const base = node.heritageClauses?.find((clause) => clause.token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
  return base === undefined ? [] : resolveName(files, base.expression, scope);
}

/** The first of these meanings that is a declaration of the given kind. */
export function declarationOf<T extends ts.Node>(
  meanings: readonly Meaning[],
  is: (node: ts.Node) => node is T,
): (Declaration & { readonly node: T }) | undefined {
  return meanings.find(
    (meaning): meaning is Declaration & { node: T } => meaning.kind === "declaration" && is(meaning.node),
  );
}

/** The name of what these meanings are in `@pulumi/pulumi`, if they are there. */
export function pulumiName(meanings: readonly Meaning[]): string | undefined {
  const [meaning] = meanings;
  return meaning?.kind === "external" && meaning.specifier === "@pulumi/pulumi" ? meaning.names.join(".") : undefined;
}

export function typeNameOf(meaning: Exclude<Meaning, { kind: "namespace" }>): TypeName {
  if (meaning.kind === "external") return { from: meaning.specifier, external: true, name: meaning.names.join(".") };
  const { scope, name } = meaning;
  return { from: scope.file, external: false, name: [...scope.namespaces, name].join(".") };
}

/** Whether generated code can import it. */
export function isExported({ scope, name }: Declaration): boolean {
  return scope.exports.has(name);
}

function nameParts(name: ts.Node): string[] {
  if (ts.isQualifiedName(name)) return [...nameParts(name.left), name.right.text];
  if (ts.isPropertyAccessExpression(name)) return [...nameParts(name.expression), name.name.text];
  return [ts.isIdentifier(name) ? name.text : ""];
}

function follow(files: Files, entry: Entry, scope: Scope): Meaning[] {
  if (entry.kind === "local") return findLocal(files, scope, entry.name);
  if (entry.kind !== "import") return [entry];
  const { name } = entry;
  const module = importModule(files, entry.specifier, scope);
  return name === undefined ? module : module.flatMap((meaning) => memberOf(files, meaning, name));
}

function memberOf(files: Files, meaning: Meaning, name: string): Meaning[] {
  if (meaning.kind === "external") return [{ ...meaning, names: [...meaning.names, name] }];
  return meaning.kind === "namespace" ? findExport(files, meaning.scope, name) : [];
}

function importModule(files: Files, specifier: string, from: Scope): Meaning[] {
  if (!specifier.startsWith(".")) return [{ kind: "external", specifier, names: [] }];
  const scope = files.find(specifier, from);
  if (scope !== undefined) return [{ kind: "namespace", scope }];
  const position = from.source.text.search(new RegExp(`["']${specifier.replaceAll(/\W/g, "\\$&")}["']`));
  const { line } = from.source.getLineAndCharacterOfPosition(Math.max(position, 0));
  throw new GeneratorError(`${files.pathOf(from)}:${line + 1}: "${specifier}" has no declaration file.`);
}

function starredFiles(files: Files, scope: Scope): Scope[] {
  return scope.stars
    .flatMap((specifier) => importModule(files, specifier, scope))
    .flatMap((meaning) => (meaning.kind === "namespace" ? [meaning.scope] : []));
}
