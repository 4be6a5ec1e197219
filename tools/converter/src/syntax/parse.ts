import ts from "typescript";

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export class ParseError extends Error {
  override readonly name = "ParseError";

  constructor(
    message: string,
    readonly position: Position,
  ) {
    super(message);
  }
}

/** The file's extension decides between TypeScript, JavaScript and JSX. */
export function parse(text: string, fileName: string): ts.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const source = ts.createSourceFile(fileName, text, options, true);
  const [problem] = (source as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics;
  if (problem === undefined) return source;
  throw new ParseError(ts.flattenDiagnosticMessageText(problem.messageText, " "), positionOf(source, problem.start));
}

export function positionOf(source: ts.SourceFile, offset: number): Position {
  const { line, character } = source.getLineAndCharacterOfPosition(offset);
  return { line: line + 1, column: character + 1 };
}

/** Whether a compiler checks the file's types. */
export function isChecked({ fileName, text }: ts.SourceFile): boolean {
  return /\.[cm]?tsx?$/.test(fileName) || text.includes("@ts-check");
}
