/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export function positionsIn(text: string): (offset: number) => Position {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low]! + 1 };
  };
}

const word = /[\w$]+|\.{3}|[[{]/g;

/** From offsets in some code to those in its formatted text. A formatter keeps the nth `name` the nth. */
export function followFormatting(before: string, after: string): (offset: number) => number {
  if (before === after) return (offset) => offset;
  const places = new Map<string, number[]>();
  for (const { 0: text, index } of [...after.matchAll(word)].toReversed()) {
    if (!places.has(text)) places.set(text, []);
    places.get(text)!.push(index);
  }
  const moved = new Map([...before.matchAll(word)].map(({ 0: text, index }) => [index, places.get(text)?.pop()]));
  return (offset) => {
    let at = offset;
    while (at < before.length && moved.get(at) === undefined) at++;
    return moved.get(at) ?? after.length;
  };
}
