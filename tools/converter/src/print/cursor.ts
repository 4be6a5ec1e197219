/** A file's way of writing, which new code follows. */
export interface Style {
  readonly newline: string;
  readonly indent: string;
  readonly semicolon: string;
}

/** Where in the output some code goes. */
export interface Cursor {
  /** The indentation of the line. */
  readonly indent: string;
  readonly column: number;
  /** The parameters of the blocks around it. */
  readonly parameters: readonly string[];
}

/** The cursor after this text. */
export function advance(cursor: Cursor, text: string): Cursor {
  const lineStart = text.lastIndexOf("\n") + 1;
  return { ...cursor, column: (lineStart === 0 ? cursor.column : 0) + widthOf(text.slice(lineStart)) };
}

/** Without the marks of `marks.ts`, which are taken out at the end. */
export function widthOf(line: string): number {
  return line.replaceAll(/([\uE000-\uF8FF])\d+\1/g, "").length;
}

/** The start of a line that is indented once more. */
export function deeper(cursor: Cursor, style: Style): Cursor {
  const indent = cursor.indent + style.indent;
  return { ...cursor, indent, column: indent.length };
}
