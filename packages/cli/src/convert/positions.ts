import type { Position } from "@pulumi-builders/converter";
import { diffArrays } from "diff";

type Word = Position & { readonly text: string };

/** From positions in a file to those of the same words once it is rewritten and formatted. */
export function movePositions<T extends Position>(items: readonly T[], before: string, after: string): readonly T[] {
  if (items.length === 0 || before === after) return items;
  const [from, to] = [wordsOf(before), wordsOf(after)];
  const kept: [Word, Word][] = [];
  let [read, written] = [0, 0];
  for (const { added, removed, count } of diffArrays(from, to, { comparator: (a, b) => a.text === b.text })) {
    for (let index = 0; !added && !removed && index < count; index++)
      kept.push([from[read + index]!, to[written + index]!]);
    if (!added) read += count;
    if (!removed) written += count;
  }
  return items.map((item) => {
    const [, word] =
      kept.find(([{ line, column }]) => line > item.line || (line === item.line && column >= item.column)) ?? [];
    return word ? { ...item, line: word.line, column: word.column } : item;
  });
}

function wordsOf(code: string): Word[] {
  return code.split(/\r\n|[\n\r\u2028\u2029]/).flatMap((line, index) =>
    [...line.matchAll(/[\w$]+|\.{3}|[[{]/g)].map((word) => ({
      text: word[0],
      line: index + 1,
      column: word.index + 1,
    })),
  );
}
