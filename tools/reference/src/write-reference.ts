import { assets } from "#assets";
import { hasRules, writeFiles, type GeneratedFile, type Sdk } from "@pulumi-builders/generator";
import { indexFile } from "../browser/index-format";
import { pageCode, type ExampleOptions } from "./examples/examples";
import type { Context } from "./pages/context";
import { guidePage } from "./pages/guide";
import { memberPage } from "./pages/member";
import { modulePage, sdkPage } from "./pages/module";
import { sharedFieldsPage } from "./pages/shared-fields";
import { guideFile, sharedFieldsFile, startFile } from "./site/paths";
import { findRoutes } from "./site/routes";
import { searchIndex } from "./site/search-index";
import { planSite, type SiteOptions } from "./site/site";
import { summarize, summaryFile, type Summary } from "./site/summary";

export interface ReferenceOptions extends SiteOptions, ExampleOptions {
  /** Links up to the page that `writeStartPage` writes in the parent folder. */
  readonly belowStartPage?: boolean;
}

/** Writes an SDK's site, which starts at `index.html`. It replaces files of the same names, and removes none. */
export function writeReference(sdk: Sdk, folder: string, options: ReferenceOptions): Summary {
  const { belowStartPage = false } = options;
  const site = planSite(sdk, options);
  const code = pageCode(site, options);
  const summary = summarize(site, [...code.values()].flatMap(({ examples }) => examples).length);
  writeFiles(folder, files({ ...site, belowStartPage, code, routes: findRoutes(site) }, summary));
  return summary;
}

function* files(context: Context, summary: Summary): Generator<GeneratedFile> {
  yield* assets;
  yield { path: indexFile, text: searchIndex(context) };
  yield { path: summaryFile, text: JSON.stringify(summary) };
  yield { path: startFile, text: sdkPage(context, summary) };
  yield { path: guideFile, text: guidePage(context) };
  if (hasRules(context.sdk)) yield { path: sharedFieldsFile, text: sharedFieldsPage(context) };
  for (const module of context.modules) {
    if (module.path !== "") yield { path: module.file, text: modulePage(context, module) };
  }
  for (const page of context.pages) yield { path: page.file, text: memberPage(context, page) };
}
