import ts from "typescript";
import { parse, type ParseError } from "../syntax/parse";

/** Makes a program of these files, and of `roots` on disk. `texts` stand in for what is on disk, by file name. */
export type Compile = (texts: ReadonlyMap<string, string>, roots?: readonly string[]) => Compilation;

export interface Compilation {
  readonly program: ts.Program;
  /** The files that don't parse, by name. Those that nest too deeply for the compiler are not in the program. */
  readonly problems: ReadonlyMap<string, ParseError>;
}

/** The files on disk, such as an SDK's declarations, are parsed once for all programs. */
export function createCompiler(given: ts.CompilerOptions): Compile {
  // Node gives each file a scope of its own, also one that imports nothing.
  const options = { ...given, noEmit: true, moduleDetection: ts.ModuleDetectionKind.Force };
  const host = ts.createCompilerHost(options);
  const resolutions = ts.createModuleResolutionCache(host.getCurrentDirectory(), host.getCanonicalFileName, options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeInfo;
  host.getModuleResolutionCache = () => resolutions;
  host.resolveModuleNameLiterals = (literals, fileName, reference, _, source) =>
    literals.map((literal) => {
      if (options.noResolve) return { resolvedModule: undefined };
      const mode = ts.getModeForUsageLocation(source, literal, options);
      return ts.resolveModuleName(literal.text, fileName, options, host, resolutions, reference, mode);
    });
  const declarations = new Map<string, ts.SourceFile | undefined>();

  return (texts, roots = []) => {
    const problems = new Map<string, ParseError>();
    const getSourceFile: typeof host.getSourceFile = (name, format) => {
      if (!texts.has(name) && /\.(d\.[cm]?ts|json)$/.test(name)) {
        if (!declarations.has(name)) declarations.set(name, host.getSourceFile(name, format));
        return declarations.get(name);
      }
      const text = texts.get(name) ?? host.readFile(name);
      if (text === undefined) return undefined;
      const { source, problem } = parse(text, name, format);
      if (problem) problems.set(name, problem);
      return source;
    };
    const fileExists = (name: string): boolean => texts.has(name) || host.fileExists(name);
    const program = ts.createProgram([...texts.keys(), ...roots], options, { ...host, getSourceFile, fileExists });
    return { program, problems };
  };
}
