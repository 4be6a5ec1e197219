// When it matters that a program loads an SDK's root, and not only the modules that it names.
import path from "node:path";
import ts from "typescript";
import { oncePerProject, type Project } from "../project/project";
import { referenceOf } from "../syntax/reference";

/**
 * A component in a plugin returns references to resources. Pulumi makes them resources again only if their module has
 * been loaded, and else gives their ids. The root loads every module.
 */
export function needsEveryModule(root: ts.SourceFile, specifier: string, project: Project): boolean {
  const folder = `${path.posix.dirname(root.fileName)}/`;
  return [...componentFiles(project)].some(
    ({ fileName, text }) => fileName.startsWith(folder) || text.includes(`"${specifier}"`),
  );
}

/** The files that declare the generated components which the project makes, with builders or without. */
const componentFiles = oncePerProject(({ files, checker }) => {
  const found = new Set<ts.SourceFile>();
  for (const { nodes, imports, declarationOf } of files.values()) {
    for (const call of nodes.filter(ts.isCallOrNewExpression)) {
      const name = referenceOf(call.expression)?.root;
      if (name === undefined || !imports.has(declarationOf(name)!)) continue;
      const declaration = checker.getTypeAtLocation(call).getSymbol()?.valueDeclaration;
      if (declaration && isGeneratedComponent(declaration)) found.add(declaration.getSourceFile());
    }
  }
  return found;
});

function isGeneratedComponent(node: ts.Declaration): boolean {
  if (!ts.isClassDeclaration(node)) return false;
  const isComponent = node.heritageClauses?.[0]?.types[0]?.expression.getText().endsWith(".ComponentResource");
  return isComponent === true && node.members.some(({ name }) => name?.getText() === "isInstance");
}

/** A dynamic provider is stored in the state as the text of its functions, and of the imports that they use. */
export const serializesFunctions = oncePerProject(({ sources }) =>
  sources.some(({ text }) => /\bdynamic\.Resource\b|@pulumi\/pulumi\/dynamic|\bserializeFunction\b/.test(text)),
);
