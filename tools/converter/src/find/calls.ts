import ts from "typescript";
import { initializerOf, type ParsedFile } from "../project/parsed-file";
import type { FindSdk, SdkImport } from "../project/sdks";
import { isTypeOnly, type Import } from "../syntax/imports";
import { anyKey, referenceOf, type Reference } from "../syntax/reference";

/** A call or a `new` of something that an SDK exports. */
export interface ImportedCall {
  readonly node: ts.CallExpression | ts.NewExpression;
  readonly origin: Import;
  readonly from: SdkImport;
  /** The modules that may export it, the likeliest first. An import may name a file and not a module. */
  readonly modules: readonly string[];
  readonly member: string;
  /** The identifier that names the import. Missing where the call reaches it through another variable. */
  readonly use: ts.Identifier | undefined;
}

export function findCalls(file: ParsedFile, findSdk: FindSdk): ImportedCall[] {
  return file.nodes.flatMap((node): ImportedCall[] => {
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return [];
    const written = referenceOf(node.expression);
    const reference = written && followAliases(written, file);
    const origin = reference && file.imports.get(file.declarationOf(reference.root)!);
    if (!reference || !origin || isTypeOnly(origin) || file.isReassigned(origin.name)) return [];
    const from = findSdk(origin.specifier.text, file.source.fileName);
    if (from === undefined || reference.keys.includes(anyKey)) return [];

    const { folders } = from;
    const names = [...origin.members, ...reference.keys];
    const member = names.pop();
    if (member === undefined) return [];
    const modules = [[...folders, ...names].join("/")];
    if (names.length === 0 && folders.length > 0) modules.push(folders.slice(0, -1).join("/"));
    const use = reference.root === written.root ? (written.root as ts.Identifier) : undefined;
    return [{ node, origin, from, modules, member, use }];
  });
}

/** Sees through `const v1 = k8s.core.v1` and `const { Bucket } = aws.s3`. */
function followAliases(reference: Reference, file: ParsedFile): Reference {
  const declaration = file.declarationOf(reference.root);
  if (declaration === undefined || file.imports.has(declaration)) return reference;
  let value = initializerOf(reference.root, file);
  let { keys } = reference;
  if (ts.isBindingElement(declaration) && ts.isVariableDeclaration(declaration.parent.parent)) {
    value = declaration.parent.parent.initializer;
    keys = [(declaration.propertyName ?? declaration.name).getText(), ...keys];
  }
  const alias = value && referenceOf(value);
  return alias ? { root: alias.root, keys: [...alias.keys, ...keys] } : reference;
}
