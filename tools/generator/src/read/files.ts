import path from "node:path";
import ts from "typescript";
import { GeneratorError } from "../model/error";
import { indexFile, type Scope } from "./scope";
import { withoutOutputs } from "./trim";

/** The SDK's declaration files, or its sources, each parsed when it is first needed. */
export interface Files {
  /** The file that a relative import in `from` names, or a path from the top without `from`. */
  find(specifier: string, from?: Scope): Scope | undefined;
  /** The code that a file declares. */
  implementation(scope: Scope): string;
  pathOf(scope: Scope): string;
  /** Forgets the files that `read` is the first to need. Syntax trees that are dropped soon are cheap to collect. */
  briefly(read: () => void): void;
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
    briefly(read) {
      const kept = scopes.size;
      read();
      for (const file of [...scopes.keys()].slice(kept)) scopes.delete(file);
    },
  };
}

function parseFile(file: string, text: string): ts.SourceFile {
  const trimmed = parse(file, withoutOutputs(text));
  if (problemIn(trimmed) === undefined) return trimmed;

  // Only the whole text has the positions that the user sees.
  const source = parse(file, text);
  const problem = problemIn(source);
  if (problem === undefined) return source;
  const { line, character } = source.getLineAndCharacterOfPosition(problem.start);
  const message = ts.flattenDiagnosticMessageText(problem.messageText, " ");
  throw new GeneratorError(`${file}:${line + 1}:${character + 1}: can't parse this declaration: ${message}`);
}

function parse(file: string, text: string): ts.SourceFile {
  // Comments are most of an SDK. They are cut out of the text later, which is far quicker than parsing them.
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return ts.createSourceFile(file, text, options);
}

function problemIn(source: ts.SourceFile): ts.DiagnosticWithLocation | undefined {
  return (source as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics[0];
}
