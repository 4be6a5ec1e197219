import ts from "typescript";

export class ParseError extends Error {
  override readonly name = "ParseError";

  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** The compiler, Prettier and the converter all recurse, and would run out of stack. */
const maxDepth = 2500;
const tooDeep = "an expression is too long or nests too deeply. Split it, and convert the file again.";

/** The file's extension decides between TypeScript, JavaScript and JSX. */
export function parse(
  text: string,
  fileName: string,
  format: ts.ScriptTarget | ts.CreateSourceFileOptions,
): { source?: ts.SourceFile; problem?: ParseError } {
  let source: ts.SourceFile;
  try {
    source = ts.createSourceFile(fileName, text, format);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { problem: new ParseError(tooDeep, 0) };
  }
  const deep = findTooDeep(source);
  if (deep) return { problem: new ParseError(tooDeep, deep.getStart(source)) };
  const [first] = (source as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics;
  if (first === undefined) return { source };
  return { source, problem: new ParseError(ts.flattenDiagnosticMessageText(first.messageText, " "), first.start) };
}

/** The compiler walks `a + b + c` in a loop, so a term costs it less than another level. */
function findTooDeep(source: ts.SourceFile): ts.Node | undefined {
  const waiting: [ts.Node, number][] = [[source, 0]];
  for (const [node, depth] of waiting) {
    if (depth > maxDepth) return node;
    ts.forEachChild(node, (child) => void waiting.push([child, depth + (ts.isBinaryExpression(child) ? 1 : 5)]));
  }
  return undefined;
}
