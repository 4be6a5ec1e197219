import ts from "typescript";
import { advance, type Cursor } from "./cursor";

/** Replaces a range of the source. Edits may nest: the outer one copies what it keeps. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly print: (cursor: Cursor) => string;
}

/** Copies a range of the source to a cursor, with the edits in it made and its lines indented anew. */
export type Copy = (range: ts.TextRange, cursor: Cursor) => string;

/** `edits` is read at each copy, and is in source order. */
export function createCopy(source: ts.SourceFile, nodes: readonly ts.Node[], edits: readonly Edit[]): Copy {
  const { text } = source;
  // White space in these is part of the value.
  const breaksInStrings = new Set<number>();
  for (const node of nodes) {
    if (!ts.isStringLiteral(node) && !ts.isTemplateLiteralToken(node) && !ts.isJsxText(node)) continue;
    for (let at = node.getStart(); at < node.end; at++) if (text[at] === "\n") breaksInStrings.add(at);
  }

  return ({ pos, end }, cursor) => {
    const base = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", pos) + 1, pos))![0];
    let { indent } = cursor;
    const shift = (from: number, to: number): string =>
      text.slice(from, to).replaceAll(/\n([ \t]*)/g, (found, old: string, offset: number) => {
        if (breaksInStrings.has(from + offset)) return found;
        indent = old.startsWith(base) ? cursor.indent + old.slice(base.length) : old;
        return /[\r\n]/.test(text[from + offset + found.length] ?? "\n") ? found : `\n${indent}`;
      });

    let output = "";
    let here = cursor;
    const put = (piece: string): void => {
      output += piece;
      here = advance(here, piece);
    };
    let position = pos;
    for (let index = firstFrom(edits, pos); index < edits.length && edits[index]!.start <= end; index++) {
      const edit = edits[index]!;
      if (edit.start < position || edit.end > end) continue;
      put(shift(position, edit.start));
      put(edit.print({ ...here, indent }));
      position = edit.end;
    }
    return output + shift(position, end);
  };
}

function firstFrom(edits: readonly Edit[], position: number): number {
  let [low, high] = [0, edits.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (edits[middle]!.start < position) low = middle + 1;
    else high = middle;
  }
  return low;
}
