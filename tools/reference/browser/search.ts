// Finds and ranks. Every word of a query must be in a result's name or place, and at least one in its name.
import uFuzzy from "@leeoniya/ufuzzy";
import type { IndexedPage, PageKind, SearchIndex } from "./index-format";

export interface Result {
  /** Which of the indexes it is from. */
  readonly source: number;
  readonly file: string;
  readonly kind: PageKind | "field";
  readonly name: string;
  /** Its module, after a field's resource, function or builder. */
  readonly place: string;
}

export const mostResults = 50;
const exact = new uFuzzy();
const forgiving = new uFuzzy({ intraMode: 1 });

// Lower is better. A field of exactly that name comes after a resource that starts with it, and before the rest.
const fitCost = { whole: 0, start: 6, inside: 12 };
const kindCost: Readonly<Record<Result["kind"], number>> = {
  resource: 0,
  module: 1,
  function: 2,
  "input type": 4,
  field: 7,
};

/** The words that a text has are kept as the bits of one number. */
const mostWords = 16;

export function wordsOf(query: string): string[] {
  return [...new Set(query.toLowerCase().match(/[a-z\d]+/g))].slice(0, mostWords);
}

interface Source {
  readonly index: SearchIndex;
  readonly fieldNames: string[];
  readonly names: string[];
  readonly builders: string[];
  readonly places: string[];
}

interface Match {
  readonly source: number;
  readonly page: IndexedPage;
  readonly field: string | undefined;
  readonly cost: number;
}

export function createSearch(indexes: readonly SearchIndex[]): (query: string) => Result[] {
  const sources = indexes.map((index): Source => ({
    index,
    fieldNames: index.fieldNames.map((name) => name.toLowerCase()),
    names: index.pages.map(([, , , name]) => name.toLowerCase()),
    builders: index.pages.map(([, , , , builder]) => builder.toLowerCase()),
    places: index.pages.map(([, , module]) => [index.site, module].filter(Boolean).join("/")),
  }));
  return (query) => {
    const words = wordsOf(query);
    const find = (matcher: uFuzzy): Match[] => sources.flatMap((source, at) => matches(source, at, words, matcher));
    const found = find(exact);
    return (found.length > 0 ? found : find(forgiving))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, mostResults)
      .map(({ source, page: [file, kind, module, name], field }) => {
        const place = [indexes[source]!.site, module].filter(Boolean).join("/");
        return field === undefined
          ? { source, file, kind, name, place }
          : { source, file, kind: "field", name: field, place: `${name} · ${place}` };
      });
  };
}

function matches(texts: Source, source: number, words: readonly string[], matcher: uFuzzy): Match[] {
  const wordsIn = (haystack: string[]): Uint16Array => {
    const bits = new Uint16Array(haystack.length);
    words.forEach((word, bit) => matcher.filter(haystack, word)?.forEach((at) => (bits[at]! |= 1 << bit)));
    return bits;
  };
  const all = (1 << words.length) - 1;
  const inField = wordsIn(texts.fieldNames);
  const inName = wordsIn(texts.names);
  const inBuilder = wordsIn(texts.builders);
  const inPlace = wordsIn(texts.places);
  const fieldCosts = texts.fieldNames.map((name, at) => (inField[at] === 0 ? 0 : nameCost(name, words, inField[at]!)));

  const found: Match[] = [];
  texts.index.pages.forEach((page, at) => {
    const own = inName[at]! | inBuilder[at]!;
    const around = own | inPlace[at]!;
    // Of equals, the shortest is the likeliest: `apps/v1` before `apps/v1beta1`, `PodSpec` before `PodSpecPatch`.
    const tie = (texts.places[at]!.length + (texts.builders[at] || texts.names[at]!).length) / 1e6;
    if (own !== 0 && around === all) {
      const cost =
        inName[at] === own ? nameCost(texts.names[at]!, words, own) : nameCost(texts.builders[at]!, words, own);
      found.push({ source, page, field: undefined, cost: cost + kindCost[page[1]] + tie });
    }
    for (const number of page[5]) {
      if (inField[number] === 0 || (inField[number]! | around) !== all) continue;
      const field = texts.index.fieldNames[number];
      found.push({ source, page, field, cost: fieldCosts[number]! + kindCost.field + tie });
    }
  });
  return found;
}

/** How well the words that are in a name fit it. Nobody types a builder's suffix, so it doesn't count. */
function nameCost(name: string, words: readonly string[], bits: number): number {
  let unmatched = name.endsWith("argsbuilder") ? name.length - "argsbuilder".length : name.length;
  let starts = false;
  words.forEach((word, bit) => {
    if ((bits & (1 << bit)) === 0) return;
    unmatched -= word.length;
    starts ||= name.startsWith(word);
  });
  if (unmatched <= 0 && starts) return fitCost.whole;
  return (starts ? fitCost.start : fitCost.inside) + Math.abs(unmatched) / 1e3;
}
