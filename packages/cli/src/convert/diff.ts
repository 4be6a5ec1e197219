import { diffArrays, formatPatch, OMIT_HEADERS, type StructuredPatchHunk } from "diff";

/** A line of the old text and one of the new, counted from 0, that start the same code. */
export type Anchor = readonly [before: number, after: number];

const context = 4;

/**
 * A diff in the form that `git apply` and `patch -p1` take. Comparing takes the square of the number of changed lines,
 * so the texts are compared piece by piece, from one anchor to the next.
 */
export function formatDiff(name: string, before: string, after: string, anchors: readonly Anchor[]): string {
  const [from, to] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  const lines: string[] = [];
  let [read, written] = [0, 0];
  for (const [fromEnd, toEnd] of [...anchors.toSorted(([a], [b]) => a - b), [from.length, to.length] as const]) {
    if (toEnd < written) continue;
    for (const { added, removed, value } of diffArrays(from.slice(read, fromEnd), to.slice(written, toEnd))) {
      for (const line of value) lines.push((added ? "+" : removed ? "-" : " ") + line);
    }
    [read, written] = [fromEnd, toEnd];
  }
  const patch = { oldFileName: "", newFileName: "", oldHeader: "", newHeader: "", hunks: hunksOf(lines) };
  return `--- a/${name}\n+++ b/${name}\n${formatPatch(patch, OMIT_HEADERS)}`;
}

function hunksOf(lines: readonly string[]): StructuredPatchHunk[] {
  const hunks: StructuredPatchHunk[] = [];
  let hunk: StructuredPatchHunk | undefined;
  let [oldStart, newStart] = [1, 1];
  for (const [index, line] of lines.entries()) {
    const [isOld, isNew] = [Number(line[0] !== "+"), Number(line[0] !== "-")];
    const near = lines.slice(Math.max(0, index - context), index + context + 1);
    if (near.every((other) => other[0] === " ")) hunk = undefined;
    else {
      if (hunk === undefined) hunks.push((hunk = { oldStart, newStart, oldLines: 0, newLines: 0, lines: [] }));
      hunk.lines.push(...(line.endsWith("\n") ? [line.slice(0, -1)] : [line, "\\ No newline at end of file"]));
      hunk.oldLines += isOld;
      hunk.newLines += isNew;
    }
    oldStart += isOld;
    newStart += isNew;
  }
  return hunks;
}
