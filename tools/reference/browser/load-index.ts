import { indexFile, type SearchIndex } from "./index-format";

/** Loads the index of the site at `root`. Its script leaves it on its own element. */
export function loadIndex(root: string): Promise<SearchIndex> {
  const script: HTMLScriptElement & { searchIndex?: SearchIndex } = document.createElement("script");
  return new Promise((resolve, reject) => {
    script.src = root + indexFile;
    script.addEventListener("load", () => resolve(script.searchIndex!));
    script.addEventListener("error", () => reject(new Error(`Could not load ${script.src}`)));
    document.head.append(script);
  });
}
