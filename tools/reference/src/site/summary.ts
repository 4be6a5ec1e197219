import { supportFile } from "./paths";
import type { Site } from "./site";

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
  /** Of resources, functions and types. */
  readonly pages: number;
  readonly examples: number;
  readonly examplesLeftOut: number;
}

export const summaryFile: string = supportFile("summary.json");

export function summarize({ name, sdk, importRoot, pages }: Site, examples: number): Summary {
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
    examples,
    examplesLeftOut: pages.flatMap(({ member }) => member?.docs.examples ?? []).length - examples,
  };
}
