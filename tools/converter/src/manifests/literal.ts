// Data as a literal, for what no block is written for.
import { isIdentifier } from "@pulumi-builders/generator";
import { hasComments } from "../plan/plan";
import { commented, lineWidth, onLines, type Printer } from "../print/block";
import { deeper, type Cursor } from "../print/cursor";
import type { Data, Entry, KeyedEntry } from "./data";
import { quote, stringLiteral } from "./text";

/** A comment, or a value. */
export type Text = string | Data;

export function createPrinter(isTaken: (name: string) => boolean): Printer<Text> {
  const printer: Printer<Text> = {
    style: { newline: "\n", indent: "  ", semicolon: ";" },
    write: (text, cursor) => (typeof text === "string" ? text : printLiteral(text, cursor, printer)),
    isTaken,
  };
  return printer;
}

function printLiteral(data: Data, cursor: Cursor, printer: Printer<Text>): string {
  if (data.kind === "scalar") return typeof data.value === "string" ? stringLiteral(data.value) : String(data.value);
  const [open, close] = data.kind === "list" ? "[]" : "{}";
  const entries: readonly (Entry | KeyedEntry)[] = data.entries;
  if (entries.length === 0) return `${open}${close}`;

  const body = deeper(cursor, printer.style);
  const parts = entries.map((entry) => {
    const head = "key" in entry ? `${isIdentifier(entry.key) ? entry.key : quote(entry.key)}: ` : "";
    return head + printLiteral(entry.data, { ...body, column: body.column + head.length }, printer);
  });
  const line = data.kind === "list" ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
  const isSmall = cursor.column + line.length + ");".length <= lineWidth && !line.includes("\n");
  if (isSmall && !entries.some(({ comments }) => hasComments(comments))) return line;
  const lines = entries.flatMap(({ comments }, index) => commented(`${parts[index]},`, comments, body, printer));
  return `${open}${onLines(lines, body, cursor, printer.style)}${close}`;
}
