import ts from "typescript";
import { anyKey, referenceOf, type Reference } from "../syntax/reference";
import { initializerOf, type Bindings } from "../syntax/bindings";
import { splitSpecifier, type Import, type Imports } from "./imports";

/** A call or a `new` of something that a package exports. */
export interface ImportedCall {
  readonly node: ts.CallExpression | ts.NewExpression;
  readonly origin: Import;
  readonly packageName: string;
  /** The modules that may export it, the likeliest first. An import may name a file and not a module. */
  readonly modules: readonly string[];
  readonly member: string;
  /** The identifier that names the import. Missing where the call reaches it through another variable. */
  readonly use: ts.Identifier | undefined;
}

export function findCalls(bindings: Bindings, imports: Imports): ImportedCall[] {
  return bindings.nodes.flatMap((node): ImportedCall[] => {
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return [];
    const written = referenceOf(node.expression);
    const reference = written && followAliases(written, bindings, imports);
    const origin = reference && imports.get(bindings.declarationOf(reference.root)!);
    if (!reference || !origin || bindings.isReassigned(origin.name) || reference.keys.includes(anyKey)) return [];

    const { packageName, folders } = splitSpecifier(origin.specifier);
    const names = [...origin.members, ...reference.keys];
    const member = names.pop();
    if (member === undefined) return [];
    const modules = [[...folders, ...names].join("/")];
    if (names.length === 0 && folders.length > 0) modules.push(folders.slice(0, -1).join("/"));
    const use = reference.root === written.root ? (written.root as ts.Identifier) : undefined;
    return [{ node, origin, packageName, modules, member, use }];
  });
}

/** Sees through `const v1 = k8s.core.v1` and `const { Bucket } = aws.s3`. */
function followAliases(reference: Reference, bindings: Bindings, imports: Imports): Reference {
  const declaration = bindings.declarationOf(reference.root);
  if (declaration === undefined || imports.has(declaration)) return reference;
  let value = initializerOf(reference.root, bindings);
  let { keys } = reference;
  if (ts.isBindingElement(declaration) && ts.isVariableDeclaration(declaration.parent.parent)) {
    value = declaration.parent.parent.initializer;
    keys = [(declaration.propertyName ?? declaration.name).getText(), ...keys];
  }
  const alias = value && referenceOf(value);
  return alias ? { root: alias.root, keys: [...alias.keys, ...keys] } : reference;
}
