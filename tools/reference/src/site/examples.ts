import { convertExamples as convert } from "@pulumi-builders/converter";
import type { Example } from "@pulumi-builders/generator";
import type { Page, Site } from "./site";

/** Each page's examples in builder form. One that doesn't convert is left out. */
export function convertExamples({ sdk, pages }: Site, importRoot: string): Map<Page, Example[]> {
  const examplesOf = (page: Page): readonly Example[] => page.member?.docs.examples ?? [];
  const codes = pages.flatMap(examplesOf).map(({ code }) => code);
  const converted = convert(codes, sdk, importRoot);
  const inBuilderForm = ({ title, code }: Example): Example[] =>
    converted.has(code) ? [{ title, code: converted.get(code)!.code }] : [];
  return new Map(pages.map((page) => [page, examplesOf(page).flatMap(inBuilderForm)]));
}
