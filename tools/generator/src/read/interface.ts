import ts from "typescript";
import type { Files } from "./files";
import { declarationOf, resolveName } from "./resolve";
import type { Scope } from "./scope";
import type { InterfaceDeclaration } from "./value-type";

export interface Property {
  readonly name: string;
  readonly node: ts.PropertySignature;
  readonly scope: Scope;
}

export interface InterfaceMembers {
  readonly properties: readonly Property[];
  /** It has an index signature. */
  readonly open: boolean;
}

/** An interface's properties, inherited ones first; `undefined` if it is more than properties and open keys. */
export function readMembers(files: Files, { name, scope }: InterfaceDeclaration): InterfaceMembers | undefined {
  // TypeScript merges interfaces of one name, and an SDK has such pairs where two of its schema's names collide.
  const nodes = scope.locals
    .get(name)!
    .flatMap((entry) => (entry.kind === "declaration" && ts.isInterfaceDeclaration(entry.node) ? [entry.node] : []));
  if (nodes.some((node) => node.typeParameters !== undefined)) return undefined;
  const properties = new Map<string, Property>();
  let open = false;

  for (const base of nodes.flatMap((node) => node.heritageClauses?.flatMap((clause) => clause.types) ?? [])) {
    const declaration = declarationOf(resolveName(files, base.expression, scope), ts.isInterfaceDeclaration);
    const inherited = declaration && readMembers(files, declaration);
    if (inherited === undefined) return undefined;
    for (const property of inherited.properties) properties.set(property.name, property);
    open ||= inherited.open;
  }
  for (const member of nodes.flatMap((node) => node.members)) {
    if (ts.isIndexSignatureDeclaration(member)) {
      open = true;
    } else if (ts.isPropertySignature(member) && !ts.isComputedPropertyName(member.name)) {
      properties.set(member.name.text, { name: member.name.text, node: member, scope });
    } else {
      return undefined;
    }
  }
  return { properties: [...properties.values()], open };
}
