// Gives each of a file's comments to an entry, by where it stands. So none is lost with an entry that is left out.
import type { Source } from "@pulumi-builders/schemas";
import type { Entry } from "./data";
import { lineComment } from "./text";

interface Placed {
  readonly entry: Entry;
  readonly parent: Placed | undefined;
  readonly line: number;
  /** For an item, that of its dash. */
  readonly col: number;
}

/** `objects` are those of `source`, and at least one. */
export function attachComments(objects: readonly Entry[], source: Source): void {
  const { text, positionOf } = source;
  const placed = placeAll(objects, source);
  const lines = text.split("\n");
  const isBlank = (line: number): boolean => lines[line - 1]?.trim() === "";
  const firstLines = new Map<Entry, number>();

  let index = 0;
  for (const offset of source.comments) {
    while (index < placed.length && placed[index]!.entry.offset < offset) index++;
    const [previous, next] = [placed[index - 1], placed[index]];
    const { line, col } = positionOf(offset);
    const comment = lineComment(lines[line - 1]!.slice(col - 1));
    const isAlone = lines[line - 1]!.slice(0, col - 1).trim() === "";

    if (previous?.line === line) {
      previous.entry.comments[isOneLine(previous.entry) ? "beside" : "above"].push(comment);
    } else if (previous && !isAlone && previous.parent === undefined) {
      previous.entry.comments.above.push(comment);
    } else if (previous && (next === undefined || (isAlone ? col > next.col : next.parent === undefined))) {
      let owner = previous;
      while (owner.parent && (owner.col > col || col === 1)) owner = owner.parent;
      owner.entry.comments.below.push(comment);
    } else {
      if (!firstLines.has(next!.entry)) firstLines.set(next!.entry, line);
      next!.entry.comments.above.push(comment, ...(isBlank(line + 1) ? [""] : []));
    }
  }

  placed.forEach(({ entry, parent, line }, at) => {
    const isFirst = parent === undefined || placed[at - 1] === parent;
    entry.comments.spaced = !isFirst && placed[at - 1]!.line < line && isBlank((firstLines.get(entry) ?? line) - 1);
  });
}

/** In the file's order, an outer entry before an inner one. Of the entries from one place, only the first. */
function placeAll(objects: readonly Entry[], { positionOf }: Source): Placed[] {
  const placed: Placed[] = [];
  const seen = new Set<number>();
  const visit = (entry: Entry, parent: Placed | undefined): void => {
    // A mapping starts where its first key does.
    const isNew = !seen.has(entry.offset) || (parent === placed.at(-1) && parent?.entry.offset === entry.offset);
    const { line, col } = positionOf(entry.offset);
    const here = { entry, parent, line, col: parent?.entry.data.kind === "list" ? col - "- ".length : col };
    if (isNew) placed.push(here);
    seen.add(entry.offset);
    if (entry.data.kind !== "scalar") for (const inner of entry.data.entries) visit(inner, here);
  };
  for (const object of objects) visit(object, undefined);
  return placed.toSorted((a, b) => a.entry.offset - b.entry.offset);
}

function isOneLine({ data }: Entry): boolean {
  return data.kind === "scalar" ? !String(data.value).includes("\n") : data.entries.length === 0;
}
