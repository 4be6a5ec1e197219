import type { Program } from "../certainty/doubt";
import type { Rewrite } from "../plan/call";
import { printBlock, type Printer } from "./block";
import { createCopy, type Edit } from "./copy";
import { changeImports, type ImportPrefix } from "./imports";
import { readStyle } from "./style";

/** The file's text, with nothing changed but these calls and their imports. */
export function printFile(rewrites: readonly Rewrite[], prefix: ImportPrefix, program: Program): string {
  const { source, nodes } = program;
  const style = readStyle(source);
  const imports = changeImports(
    rewrites.map(({ sdkCall }) => sdkCall),
    prefix,
    program,
    style,
  );
  const imported = new Set(imports.names.values());
  const edits = [...imports.edits];
  const copy = createCopy(source, nodes, edits);
  const printer = { style, copy, isTaken: (name: string): boolean => program.names.has(name) || imported.has(name) };

  for (const rewrite of rewrites) {
    const { sdkCall, functionName } = rewrite;
    const callee = `${imports.names.get(sdkCall)}.${functionName}`;
    edits.push(
      { start: sdkCall.node.getStart(), end: sdkCall.node.expression.end, print: () => callee },
      ...editArgs(rewrite, printer),
    );
  }
  edits.sort((a, b) => a.start - b.start || a.end - b.end);
  return copy(0, source.text.length, { indent: "", column: 0, parameters: [] });
}

function editArgs({ sdkCall, args }: Rewrite, printer: Printer): Edit[] {
  if (args === undefined) return [];
  const { node, block } = args;
  const call = sdkCall.node;
  if (block === undefined) {
    const isAlone = call.arguments![0] === node;
    return [{ start: isAlone ? node.pos : node.pos - ",".length, end: call.end - ")".length, print: () => "" }];
  }
  const tail = /^.*/.exec(node.getSourceFile().text.slice(node.end))![0].length;
  return [{ start: node.getStart(), end: node.end, print: (cursor) => printBlock(block, cursor, tail, printer) }];
}
