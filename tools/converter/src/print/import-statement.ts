import ts from "typescript";
import type { Import } from "../syntax/imports";
import type { Edit } from "./copy";
import type { Style } from "./cursor";

/** Takes `dropped` out of a statement that imports them, and puts `lines` after it. */
export function editStatement(
  statement: ts.Statement,
  dropped: readonly Import[],
  lines: readonly string[],
  { newline }: Style,
): Edit[] {
  const { text } = statement.getSourceFile();
  const replace = (start: number, end: number, by: string): Edit => ({ start, end, print: () => by });
  const gone = new Set(dropped.map(({ name }) => (ts.isImportClause(name.parent) ? name : name.parent)));
  const cuts = cutsIn(statement, gone);
  const start = statement.getStart();
  if (cuts !== "all") {
    const edits = cuts.map(({ pos, end }) => replace(pos, end, ""));
    const end = ts.getTrailingCommentRanges(text, statement.end)?.at(-1)?.end ?? statement.end;
    return [...edits, replace(end, end, lines.map((line) => newline + line).join(""))];
  }
  const lineBreak = lines.length === 0 ? (/^[ \t]*\r?\n/.exec(text.slice(statement.end))?.[0] ?? "") : "";
  return [replace(start, statement.end + lineBreak.length, lines.join(newline))];
}

/** The ranges to cut so that a node no longer declares what is `gone`. */
function cutsIn(node: ts.Node, gone: ReadonlySet<ts.Node>): ts.TextRange[] | "all" {
  const parts = declaredBy(node);
  if (parts === undefined) return gone.has(node) ? "all" : [];
  const cuts = parts.map((part) => cutsIn(part, gone));
  const lastKept = cuts.findLastIndex((cut) => cut !== "all");
  if (lastKept === -1) return parts.length > 0 ? "all" : [];
  return cuts.flatMap((cut, index) => {
    if (cut !== "all") return cut;
    if (index < lastKept) return { pos: parts[index]!.getStart(), end: parts[index + 1]!.getStart() };
    return { pos: parts[index - 1]!.end, end: parts[index]!.end };
  });
}

/** The parts of an import that commas separate. */
function declaredBy(node: ts.Node): readonly ts.Node[] | undefined {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations;
  if (ts.isVariableDeclaration(node) && ts.isObjectBindingPattern(node.name)) return node.name.elements;
  if (ts.isNamedImports(node)) return node.elements;
  if (!ts.isImportDeclaration(node)) return undefined;
  const { name, namedBindings } = node.importClause!;
  return [name, namedBindings].filter((part) => part !== undefined);
}
