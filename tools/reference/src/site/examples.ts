import { convertExample } from "@pulumi-builders/converter";
import type { Example } from "@pulumi-builders/generator";
import type { Page, Site } from "./site";

/** Each page's examples in builder form. One that doesn't convert is left out. */
export function convertExamples({ sdk, pages }: Site, importRoot: string): Map<Page, Example[]> {
  // An invoke and its `Output` twin have the same ones.
  const converted = new Map<string, string | undefined>();
  const convert = ({ title, code }: Example): Example[] => {
    if (!converted.has(code))
      converted.set(code, convertExample(code, [sdk], { importPrefix: () => importRoot })?.code);
    const result = converted.get(code);
    return result === undefined ? [] : [{ title, code: result }];
  };
  return new Map(pages.map((page) => [page, page.member?.docs.examples.flatMap(convert) ?? []]));
}
