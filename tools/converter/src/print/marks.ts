// Follows places of the source into the output, by printing a mark at each and taking them all out at the end.
import type { Edit } from "./copy";

export interface Marks {
  readonly edits: readonly Edit[];
  read(marked: string): { code: string; offsets: Map<number, number> };
}

export function createMarks(text: string, offsets: readonly number[]): Marks {
  let code = 0xe000;
  while (text.includes(String.fromCodePoint(code))) code++;
  const mark = String.fromCodePoint(code);
  return {
    edits: [...new Set(offsets)].map((at) => ({ start: at, end: at, print: () => `${mark}${at}${mark}` })),
    read(marked) {
      const moved = new Map<number, number>();
      let output = "";
      for (const [index, piece] of marked.split(mark).entries()) {
        if (index % 2 === 0) output += piece;
        else moved.set(Number(piece), output.length);
      }
      return { code: output, offsets: moved };
    },
  };
}
