import { isIdentifier } from "@pulumi-builders/generator";
import type ts from "typescript";
import type { Block, Code, List, Value } from "../plan/plan";
import { hasComments, type Comments } from "../syntax/comments";
import { advance, deeper, type Copy, type Cursor } from "./copy";
import { freeName, parameterNames } from "./names";
import { statementsOf } from "./paths";
import type { Style } from "./style";

export interface Printer {
  readonly style: Style;
  readonly copy: Copy;
  /** Whether the file uses a name anywhere. */
  readonly isTaken: (name: string) => boolean;
}

const lineWidth = 100;
const maxChain = 5;

/** On one line if it is small and fits, and else as statements. `tail` is the width of what follows on the line. */
export function printBlock(block: Block, cursor: Cursor, tail: number, printer: Printer): string {
  const line = oneLine(block, cursor, printer);
  if (fits(line, cursor, tail)) return line;

  const { style } = printer;
  const { name, inside } = enter(block, cursor, printer);
  const body = deeper(inside, style);
  const lines = statementsOf(block).flatMap(({ path, value, comments }) => {
    const head = `${name}${path.map(access).join("")}(`;
    const code = `${head}${printValue(value, advance(body, head), ");".length, printer)})${style.semicolon}`;
    return commented(code, comments, body, printer);
  });
  return `${name} => {${onLines(lines, body, cursor, style)}}`;
}

function printValue(value: Value, cursor: Cursor, tail: number, printer: Printer): string {
  if (value.kind === "block") return printBlock(value, cursor, tail, printer);
  if (value.kind === "list") return printList(value, cursor, tail, printer);
  const line = oneLine(value, cursor, printer);
  return fits(line, cursor, tail) ? line : printer.copy(value.node.getStart(), value.node.end, cursor);
}

function printList(list: List, cursor: Cursor, tail: number, printer: Printer): string {
  const line = oneLine(list, cursor, printer);
  if (fits(line, cursor, tail)) return line;
  const [first] = list.items;
  if (list.items.length === 1 && !hasComments(first!.comments)) {
    return bracket(list, printValue(first!.value, cursor, tail, printer));
  }
  const body = deeper(cursor, printer.style);
  const lines = list.items.flatMap(({ value, comments }) =>
    commented(`${printValue(value, body, ",".length, printer)},`, comments, body, printer),
  );
  return bracket(list, onLines(lines, body, cursor, printer.style));
}

/** A value on one line, whatever its length; nothing if it is not small, or holds a comment or a line break. */
function oneLine(value: Value, cursor: Cursor, printer: Printer): string | undefined {
  if (value.kind === "code") return codeLine(value, cursor, printer);
  if (value.kind === "list") {
    const { items } = value;
    if (items.length > 1 && items.some((item) => item.value.kind === "block")) return undefined;
    const parts = items.map((item) => (hasComments(item.comments) ? undefined : oneLine(item.value, cursor, printer)));
    return parts.includes(undefined) ? undefined : bracket(value, parts.join(", "));
  }
  if (countCalls(value) > maxChain) return undefined;
  const statements = statementsOf(value);
  // A call through a path returns nothing, so it can't be part of a chain.
  if (statements.length > 1 && value.calls.some((call) => call.value.kind === "block")) return undefined;
  const { name, inside } = enter(value, cursor, printer);
  const calls = statements.map(({ path, value: argument, comments }) => {
    const line = hasComments(comments) ? undefined : oneLine(argument, inside, printer);
    return line && `${path.map(access).join("")}(${line})`;
  });
  return calls.includes(undefined) ? undefined : `${name} => ${name}${calls.join("")}`;
}

function codeLine({ node }: Code, cursor: Cursor, printer: Printer): string | undefined {
  const code = printer.copy(node.getStart(), node.end, cursor);
  // A map with one entry, which has no reason to keep three lines.
  const entry = /^\{\s*\n\s*(.*[^\s,]),?\s*\n\s*\}$/.exec(code)?.[1];
  if (entry !== undefined && !/\/[/*]/.test(entry)) return `{ ${entry} }`;
  return code.includes("\n") ? undefined : code;
}

function countCalls(value: Value): number {
  if (value.kind === "code") return 0;
  if (value.kind === "list") return value.items.reduce((sum, item) => sum + countCalls(item.value), 0);
  return value.calls.reduce((sum, call) => sum + Math.max(1, countCalls(call.value)), 0);
}

function enter(block: Block, cursor: Cursor, printer: Printer): { name: string; inside: Cursor } {
  const isTaken = (candidate: string): boolean => printer.isTaken(candidate) || cursor.parameters.includes(candidate);
  const name = freeName(parameterNames(block.subject), isTaken);
  return { name, inside: { ...cursor, parameters: [...cursor.parameters, name] } };
}

function fits(line: string | undefined, cursor: Cursor, tail: number): line is string {
  return line !== undefined && cursor.column + line.length + tail <= lineWidth;
}

function access(property: string): string {
  return isIdentifier(property) ? `.${property}` : `[${JSON.stringify(property)}]`;
}

function bracket({ brackets }: List, items: string): string {
  return brackets ? `[${items}]` : items;
}

function commented(code: string, comments: Comments, cursor: Cursor, { copy }: Printer): string[] {
  const print = ({ pos, end }: ts.CommentRange): string => copy(pos, end, cursor);
  return [
    ...(comments.spaced ? [""] : []),
    ...comments.above.map(print),
    [code, ...comments.beside.map(print)].join(" "),
    ...comments.below.map(print),
  ];
}

function onLines(lines: readonly string[], inner: Cursor, outer: Cursor, { newline }: Style): string {
  return ["", ...lines.map((line) => line && inner.indent + line), outer.indent].join(newline);
}
