import { enumsIn } from "../calls/forms";
import type { IndexedEntry, IndexedPage, SearchIndex } from "../../browser/index-format";
import { hasRules, type Docs, type Field } from "@pulumi-builders/generator";
import { sharedFieldsFile } from "./paths";
import { offeredFields, shortName, type Site } from "./site";

const flag = ({ deprecated }: Docs): 0 | 1 => (deprecated === undefined ? 0 : 1);

export function searchIndex(site: Site): string {
  const numbers = new Map<string, number>();
  const entries: IndexedEntry[] = [];
  const numberOf = (entry: IndexedEntry): number => {
    const key = entry.join();
    if (!numbers.has(key)) numbers.set(key, entries.push(entry) - 1);
    return numbers.get(key)!;
  };
  const entriesOf = ({ property, type, docs }: Field): IndexedEntry[] => [
    [property, "field", flag(docs)],
    ...enumsIn(type).map(({ name }): IndexedEntry => [shortName(name), "enum", flag(docs), property]),
  ];

  const modules = site.modules
    .filter(({ path }) => path !== "")
    .map(({ file, path }): IndexedPage => [file, "module", "", path, "", 0, []]);
  const pages = site.pages.map(({ file, kind, module, name, member, shape, outputs, docs }): IndexedPage => [
    file,
    kind,
    module,
    name,
    (member && shape?.builderName) ?? "",
    flag(docs),
    [
      ...offeredFields(shape).flatMap(entriesOf),
      ...outputs.map((output): IndexedEntry => [output.name, "output", flag(output.docs)]),
    ].map(numberOf),
  ]);
  const shared = site.shared.map(({ field }) => numberOf([field.name, "field", 0]));
  const rule: IndexedPage = [sharedFieldsFile, "rule", "", "resourcesWith", "", 0, shared];
  const index: SearchIndex = {
    site: site.name,
    pages: [...modules, ...pages, ...(hasRules(site.sdk) ? [rule] : [])],
    entries,
  };
  // A script, because a page at a file:// address can't fetch. Browsers parse JSON faster than a literal.
  return `document.currentScript.searchIndex = JSON.parse(${JSON.stringify(JSON.stringify(index))});\n`;
}
