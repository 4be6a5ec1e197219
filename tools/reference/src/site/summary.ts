import type { Example } from "@pulumi-builders/generator";
import { supportFile } from "./paths";
import type { Page, Site } from "./site";

/** What a site holds. The start page of several sites is made from these. */
export interface Summary {
  readonly name: string;
  readonly importRoot: string;
  readonly sdkName: string;
  readonly sdkVersion: string;
  readonly resources: number;
  readonly functions: number;
  readonly builders: number;
  readonly fields: number;
  /** Of resources, functions and input types. */
  readonly pages: number;
  readonly examples: number;
  readonly examplesLeftOut: number;
}

export const summaryFile: string = supportFile("summary.json");

export function summarize(
  { name, sdk, pages }: Site,
  importRoot: string,
  examples: ReadonlyMap<Page, readonly Example[]>,
): Summary {
  const shown = [...examples.values()].flat().length;
  return {
    name,
    importRoot,
    sdkName: sdk.name,
    sdkVersion: sdk.version,
    resources: pages.filter(({ kind }) => kind === "resource").length,
    functions: pages.filter(({ kind }) => kind === "function").length,
    builders: sdk.shapes.size,
    fields: [...sdk.shapes.values()].reduce((sum, { fields }) => sum + fields.length, 0),
    pages: pages.length,
    examples: shown,
    examplesLeftOut: pages.flatMap(({ member }) => member?.docs.examples ?? []).length - shown,
  };
}
