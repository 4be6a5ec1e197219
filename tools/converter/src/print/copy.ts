import ts from "typescript";
import type { Style } from "./style";

/** Where in the output some code goes. */
export interface Cursor {
  /** The indentation of the line. */
  readonly indent: string;
  readonly column: number;
  /** The parameters of the blocks around it. */
  readonly parameters: readonly string[];
}

/** Replaces a range of the source. Edits may nest: the outer one copies what it keeps. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly print: (cursor: Cursor) => string;
}

/** Copies a range of the source to a cursor, with the edits in it made and its lines indented anew. */
export type Copy = (start: number, end: number, cursor: Cursor) => string;

/** `edits` is read at each copy, and is in source order. */
export function createCopy(source: ts.SourceFile, nodes: readonly ts.Node[], edits: readonly Edit[]): Copy {
  const { text } = source;
  // White space in these is part of the value.
  const strings = nodes
    .filter((node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node))
    .map((node) => ({ start: node.getStart(), end: node.end }))
    .filter(({ start, end }) => text.slice(start, end).includes("\n"));
  const inString = (offset: number): boolean => strings.some(({ start, end }) => start <= offset && offset < end);

  return (start, end, cursor) => {
    const base = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", start) + 1, start))![0];
    let { indent } = cursor;
    const shift = (from: number, to: number): string =>
      text.slice(from, to).replaceAll(/\n([ \t]*)/g, (found, old: string, offset: number) => {
        if (inString(from + offset)) return found;
        indent = old.startsWith(base) ? cursor.indent + old.slice(base.length) : old;
        return /[\r\n]/.test(text[from + offset + found.length] ?? "\n") ? found : `\n${indent}`;
      });

    let output = "";
    let position = start;
    for (const edit of edits) {
      if (edit.start < position || edit.end > end) continue;
      output += shift(position, edit.start);
      output += edit.print({ ...advance(cursor, output), indent });
      position = edit.end;
    }
    return output + shift(position, end);
  };
}

/** The cursor after this text. */
export function advance(cursor: Cursor, text: string): Cursor {
  const lineStart = text.lastIndexOf("\n") + 1;
  return { ...cursor, column: (lineStart === 0 ? cursor.column : 0) + text.length - lineStart };
}

/** The start of a line that is indented once more. */
export function deeper(cursor: Cursor, style: Style): Cursor {
  const indent = cursor.indent + style.indent;
  return { ...cursor, indent, column: indent.length };
}
