// The one file here that is built: tsup.config.ts fills it from browser/. Import it as "#assets".
import type { GeneratedFile } from "@pulumi-builders/generator";
import { supportFile } from "./paths";

declare const BUNDLED_ASSETS: Readonly<Record<string, string>>;

export const assets: readonly GeneratedFile[] = [
  ...Object.entries(BUNDLED_ASSETS).map(([name, text]) => ({ path: supportFile(name), text })),
  // Has GitHub Pages serve a branch as it is.
  { path: ".nojekyll", text: "" },
];
