import type ts from "typescript";
import type { Rewrite } from "../plan/call";
import type { ImportPlan } from "../plan/imports";
import type { ParsedFile } from "../project/parsed-file";
import { printBlock, type Printer } from "./block";
import { createCopy, type Edit } from "./copy";
import { changeImports } from "./imports";
import { createMarks } from "./marks";
import { readStyle } from "./style";

export interface PrintedFile {
  readonly code: string;
  /** Where each of the offsets that were asked for is in `code`. */
  readonly offsets: ReadonlyMap<number, number>;
}

/** The file's text, with nothing changed but these calls and the SDKs' imports. */
export function printFile(
  rewrites: readonly Rewrite[],
  plan: ImportPlan,
  file: ParsedFile,
  offsets: readonly number[],
): PrintedFile {
  const { source, nodes } = file;
  const style = readStyle(source);
  const imports = changeImports(rewrites, plan, file, style);
  const imported = new Set(imports.names.values());
  const marks = createMarks(source.text, offsets);
  const edits = [...marks.edits, ...imports.edits];
  const write = createCopy(source, nodes, edits);
  const printer = { style, write, isTaken: (name: string): boolean => file.names.has(name) || imported.has(name) };

  for (const rewrite of rewrites) {
    const { node } = rewrite.call;
    const callee = `${imports.names.get(rewrite)}.${rewrite.functionName}`;
    edits.push(
      { start: node.getStart(), end: node.expression.end, print: () => callee },
      ...editArgs(rewrite, printer),
    );
  }
  for (const move of plan.moves) {
    const name = [imports.names.get(move), move.member].filter(Boolean).join(".");
    edits.push({ start: move.node.getStart(), end: move.node.end, print: () => name });
  }
  edits.sort((a, b) => a.start - b.start || a.end - b.end);
  return marks.read(write({ pos: 0, end: source.text.length }, { indent: "", column: 0, parameters: [] }));
}

function editArgs({ call, args }: Rewrite, printer: Printer<ts.TextRange>): Edit[] {
  if (args === undefined) return [];
  const { node, block } = args;
  if (block === undefined) {
    const isAlone = call.node.arguments![0] === node;
    return [{ start: isAlone ? node.pos : node.pos - ",".length, end: call.node.end - ")".length, print: () => "" }];
  }
  const [, comma, space, rest] = /^(,?)([ \t]*)(.*)/.exec(node.getSourceFile().text.slice(node.end))!;
  const print: Edit["print"] = (cursor) => {
    const text = printBlock(block, cursor, { comma: comma as "," | "", tail: space!.length + rest!.length }, printer);
    // After a chain, the rest of the line starts a new one.
    return text !== text.trimEnd() && rest !== "" ? text : text.trimEnd() + space;
  };
  return [{ start: node.getStart(), end: node.end + comma!.length + space!.length, print }];
}
