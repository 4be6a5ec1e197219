import path from "node:path";
import ts from "typescript";
import { GeneratorError } from "../model/error";
import { indexFile, type Scope } from "./scope";

/** The SDK's declaration files, or its sources, each parsed when it is first needed. */
export interface Files {
  /** The file that a relative import in `from` names, or a path from the top without `from`. */
  find(specifier: string, from?: Scope): Scope | undefined;
  /** The code that a file declares. */
  implementation(scope: Scope): string;
  pathOf(scope: Scope): string;
}

export function openFiles(root: string, extension: string): Files {
  const scopes = new Map<string, Scope | undefined>();
  const declarationFile = (file: string): string => path.join(root, file + extension);

  function load(file: string): Scope | undefined {
    if (!scopes.has(file)) {
      const full = declarationFile(file);
      const text = ts.sys.readFile(full);
      scopes.set(file, text === undefined ? undefined : indexFile(parseFile(full, text), file));
    }
    return scopes.get(file);
  }

  return {
    find(specifier, from) {
      const target = path.posix.join(path.posix.dirname(from?.file ?? ""), specifier.replace(/\.js$/, ""));
      // `./index` in a folder that has an `index` module of its own is still the file, as it is for Node.
      return (/(^|\/)\.{0,2}$/.test(specifier) ? undefined : load(target)) ?? load(path.posix.join(target, "index"));
    },
    implementation: ({ source, file }) =>
      source.isDeclarationFile ? (ts.sys.readFile(path.join(root, `${file}.js`)) ?? "") : source.text,
    pathOf: (scope) => declarationFile(scope.file),
  };
}

function parseFile(file: string, text: string): ts.SourceFile {
  // Comments are read from the text, so the parser can skip them.
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const source = ts.createSourceFile(file, text, options);
  const [problem] = (source as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics;
  if (problem === undefined) return source;
  const { line, character } = source.getLineAndCharacterOfPosition(problem.start);
  const message = ts.flattenDiagnosticMessageText(problem.messageText, " ");
  throw new GeneratorError(`${file}:${line + 1}:${character + 1}: can't parse this declaration: ${message}`);
}
