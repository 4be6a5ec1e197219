import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/workspace";
import typescript from "typescript";
import type * as ts from "typescript";

/** The options of Pulumi's TypeScript template, less the checking of declaration files, which has its own test. */
export const userOptions: ts.CompilerOptions = {
  strict: true,
  target: typescript.ScriptTarget.ES2022,
  module: typescript.ModuleKind.NodeNext,
  types: ["node"],
  skipLibCheck: true,
  noEmit: true,
};

// Shared, so that the SDKs' declarations are parsed once in a test file.
const registries = new Map<object, ts.DocumentRegistry>();

/** An editor's view of `files`, named from the workspace's root. A file without text is read from the disk. */
export function openProject(
  files: Record<string, string | undefined>,
  options: ts.CompilerOptions = {},
  compiler = typescript,
) {
  if (!registries.has(compiler)) registries.set(compiler, compiler.createDocumentRegistry());
  const texts = new Map(Object.entries(files).map(([name, text]) => [path.resolve(workspaceRoot, name), text]));
  const readFile = (file: string) => texts.get(file) ?? compiler.sys.readFile(file);
  const service = compiler.createLanguageService(
    {
      ...compiler.sys,
      useCaseSensitiveFileNames: () => true,
      readFile,
      fileExists: (file) => texts.has(file) || compiler.sys.fileExists(file),
      getCurrentDirectory: () => workspaceRoot,
      getCompilationSettings: () => ({ ...userOptions, ...options }),
      getDefaultLibFileName: compiler.getDefaultLibFilePath,
      getProjectVersion: () => "1",
      getScriptFileNames: () => [...texts.keys()],
      getScriptVersion: (file) => texts.get(file) ?? "disk",
      getScriptSnapshot: (file) => {
        const text = readFile(file);
        return text === undefined ? undefined : compiler.ScriptSnapshot.fromString(text);
      },
    },
    registries.get(compiler),
  );
  const errorsIn = (name: string): string[] => {
    const file = path.resolve(workspaceRoot, name);
    return [...service.getSyntacticDiagnostics(file), ...service.getSemanticDiagnostics(file)].map(describeError);
  };
  return { service, errorsIn };
}

/** `line: message`, with each further line of the message below. */
export function describeError({ file, start = 0, messageText }: ts.Diagnostic): string {
  const line = file === undefined ? 0 : file.getLineAndCharacterOfPosition(start).line + 1;
  return `${line}: ${typescript.flattenDiagnosticMessageText(messageText, "\n")}`;
}
