import path from "node:path";
import { createCompiler, type ParseError } from "@pulumi-builders/converter";
import { workspaceRoot } from "@pulumi-builders/workspace";
import ts from "typescript";

/** One program, among others that share its checker. */
export interface Compiled {
  readonly program: ts.Program;
  readonly source: ts.SourceFile;
  readonly problem: ParseError | undefined;
}

export type CompileAll = (codes: readonly string[]) => Compiled[];

const options: ts.CompilerOptions = {
  strict: true,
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

/** The declarations of the SDK are parsed once for all calls. */
export function createBatchCompiler(): CompileAll {
  const compile = createCompiler(options);
  return (codes) => {
    if (codes.length === 0) return [];
    const names = codes.map((_, index) => path.join(workspaceRoot, `program-${index}.ts`).replaceAll(path.sep, "/"));
    const { program, problems } = compile(new Map(names.map((name, index) => [name, codes[index]!])));
    return names.map((name) => ({ program, source: program.getSourceFile(name)!, problem: problems.get(name) }));
  };
}

/** Why a program doesn't compile, if it doesn't. */
export function firstError(compiled: Compiled): string | undefined {
  const error = errorsOf(compiled).find(({ code }) => !undeclared.has(code) && !untyped.has(code));
  return error && describe(error);
}

/** An error that the second program has more often than the first. */
export function addedError(before: Compiled, after: Compiled): string | undefined {
  const [allowed, found] = [errorsOf(before).map(describe), errorsOf(after).map(describe)];
  const times = (messages: string[], message: string): number => messages.filter((other) => other === message).length;
  return found.find((message) => times(found, message) > times(allowed, message));
}

function errorsOf({ program, source }: Compiled): readonly ts.Diagnostic[] {
  const syntax = program.getSyntacticDiagnostics(source);
  return syntax.length > 0 ? syntax : program.getSemanticDiagnostics(source);
}

function describe({ code, messageText }: ts.Diagnostic): string {
  const message = ts.flattenDiagnosticMessageText(messageText, " ").slice(0, 400);
  // Which name the compiler suggests depends on what is in scope.
  return undeclared.has(code) ? message.replace(/ Did you mean .*/, "") : message;
}
