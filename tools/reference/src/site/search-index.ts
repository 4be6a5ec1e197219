import type { IndexedPage, SearchIndex } from "../../browser/index-format";
import type { Site } from "./site";

export function searchIndex(site: Site): string {
  const fieldNames = new Map<string, number>();
  const numberOf = (name: string): number => fieldNames.get(name) ?? fieldNames.set(name, fieldNames.size).size - 1;
  const modules = site.modules
    .filter(({ path }) => path !== "")
    .map(({ file, path }): IndexedPage => [file, "module", "", path, "", []]);
  const pages = site.pages.map(({ file, kind, module, name, member, shape }): IndexedPage => [
    file,
    kind,
    module,
    name,
    (member && shape?.builderName) ?? "",
    shape?.fields.map(({ property }) => numberOf(property)) ?? [],
  ]);
  const index: SearchIndex = { site: site.name, pages: [...modules, ...pages], fieldNames: [...fieldNames.keys()] };
  // A script, because a page at a file:// address can't fetch. Browsers parse JSON faster than a literal.
  return `document.currentScript.searchIndex = JSON.parse(${JSON.stringify(JSON.stringify(index))});\n`;
}
