import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/workspace";
import ts from "typescript";

export interface Compilation {
  /** Why the original doesn't compile, if it doesn't. */
  readonly failure?: string;
  readonly difference?: string;
}

const options: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts"],
  types: ["node"],
  typeRoots: [path.join(workspaceRoot, "node_modules/@types")],
};

/** A name or a package that is declared elsewhere. The compiler goes on with `any` for it, which is its stand-in. */
const undeclared: ReadonlySet<number> = new Set([2304, 2307, 2552, 18004]);
/** A parameter without a type, which a stand-in's callback has. A conversion must add none. */
const untyped: ReadonlySet<number> = new Set([7006, 7031]);

/** Type-checks pairs of programs. The declarations of the SDK are parsed once for all calls. */
export function createCompiler(): (
  pairs: readonly (readonly [original: string, converted: string])[],
) => Compilation[] {
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const resolutions = ts.createModuleResolutionCache(workspaceRoot, host.getCanonicalFileName, options);
  host.resolveModuleNameLiterals = (literals, file) =>
    literals.map(({ text }) =>
      ts.resolveModuleName(text, file, options, host, resolutions, undefined, ts.ModuleKind.CommonJS),
    );
  const parsed = new Map<string, ts.SourceFile | undefined>();

  return (pairs) => {
    const fileOf = (index: number): string => path.join(workspaceRoot, `program-${index}.ts`).replaceAll(path.sep, "/");
    const texts = new Map(pairs.flat().map((code, index) => [fileOf(index), code]));
    const getSourceFile: typeof host.getSourceFile = (name, version) => {
      if (texts.has(name)) return ts.createSourceFile(name, texts.get(name)!, version);
      if (!parsed.has(name)) parsed.set(name, host.getSourceFile(name, version));
      return parsed.get(name);
    };
    const program = ts.createProgram([...texts.keys()], options, { ...host, getSourceFile });
    const check = (index: number): ts.Diagnostic[] => {
      const file = program.getSourceFile(fileOf(index))!;
      const syntax = program.getSyntacticDiagnostics(file);
      return syntax.length > 0 ? [...syntax] : [...program.getSemanticDiagnostics(file)];
    };

    return pairs.map((_, index) => {
      const before = check(2 * index);
      const error = before.find(({ code }) => !undeclared.has(code) && !untyped.has(code));
      if (error !== undefined) return { failure: describe(error) };
      const [allowed, after] = [before.map(describe), check(2 * index + 1).map(describe)];
      const times = (messages: string[], message: string): number =>
        messages.filter((other) => other === message).length;
      const added = after.find((message) => times(after, message) > times(allowed, message));
      return added === undefined ? {} : { difference: `the builder form doesn't compile: ${added}` };
    });
  };
}

function describe({ code, messageText }: ts.Diagnostic): string {
  const message = ts.flattenDiagnosticMessageText(messageText, " ").slice(0, 400);
  // Which name the compiler suggests depends on what is in scope.
  return undeclared.has(code) ? message.replace(/ Did you mean .*/, "") : message;
}
