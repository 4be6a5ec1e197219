// The search index: what the site's writer and the browser agree on.

/** From a site's root. */
export const indexFile = "_site/search-index.js";

export type PageKind = "module" | "resource" | "function" | "input type";

export type IndexedPage = readonly [
  file: string,
  kind: PageKind,
  module: string,
  name: string,
  /** Of a resource or function that has one. */
  builder: string,
  /** Positions in `fieldNames`. */
  fields: readonly number[],
];

export interface SearchIndex {
  readonly site: string;
  readonly pages: readonly IndexedPage[];
  /** Each once, so that a search reads `name` once and not for each builder. */
  readonly fieldNames: readonly string[];
}
