import ts from "typescript";
import type { Style } from "./cursor";

export function readStyle(source: ts.SourceFile): Style {
  const { text, statements } = source;
  const simple = statements.find((node) => ts.isImportDeclaration(node) || ts.isVariableStatement(node));
  return {
    newline: /\r?\n/.exec(text)?.[0] ?? "\n",
    indent: /^[^\s/*].*[{[(][ \t]*(?:\/\/.*)?\r?\n(\t| +)\S/m.exec(text)?.[1] ?? "    ",
    semicolon: simple === undefined || text[simple.end - 1] === ";" ? ";" : "",
  };
}
