import { assets } from "#assets";
import { writeFiles, type GeneratedFile, type Sdk } from "@pulumi-builders/generator";
import { indexFile } from "../browser/index-format";
import { builderPage } from "./pages/builder";
import type { Context } from "./pages/context";
import { guidePage } from "./pages/guide";
import { modulePage, sdkPage } from "./pages/module";
import { convertExamples } from "./site/examples";
import { guideFile, startFile } from "./site/paths";
import { searchIndex } from "./site/search-index";
import { planSite } from "./site/site";
import { summarize, summaryFile, type Summary } from "./site/summary";

export interface ReferenceOptions {
  /** What import lines start with: `@pulumi-builders/aws`, or an output folder such as `./builders/gcp`. */
  readonly importRoot: string;
  /** Links up to the page that `writeStartPage` writes in the parent folder. */
  readonly belowStartPage?: boolean;
}

/** Writes an SDK's site, which starts at `index.html`. It replaces files of the same names, and removes none. */
export function writeReference(sdk: Sdk, folder: string, options: ReferenceOptions): Summary {
  const { importRoot, belowStartPage = false } = options;
  const site = planSite(sdk);
  const examples = convertExamples(site, importRoot);
  const summary = summarize(site, importRoot, examples);
  writeFiles(folder, files({ ...site, importRoot, belowStartPage, examples }, summary));
  return summary;
}

function* files(context: Context, summary: Summary): Generator<GeneratedFile> {
  yield* assets;
  yield { path: indexFile, text: searchIndex(context) };
  yield { path: summaryFile, text: JSON.stringify(summary) };
  yield { path: startFile, text: sdkPage(context, summary) };
  yield { path: guideFile, text: guidePage(context) };
  for (const module of context.modules) {
    if (module.path !== "") yield { path: module.file, text: modulePage(context, module) };
  }
  for (const page of context.pages) yield { path: page.file, text: builderPage(context, page) };
}
