// Run in a provider package's folder.
import { rmSync } from "node:fs";
import path from "node:path";
import { readSdk } from "@pulumi-builders/generator";
import { readProvider } from "@pulumi-builders/workspace";
import { writeReference } from "../write-reference";
import { siteFolder } from "./site-folder";

const provider = readProvider(process.cwd());
if (provider === undefined) throw new Error(`${process.cwd()} is not a provider package.`);
const sdk = readSdk(provider.sdkFolder, provider);
const folder = path.join(siteFolder, provider.name);
rmSync(folder, { recursive: true, force: true });
const { pages, examples, examplesLeftOut } = writeReference(sdk, folder, {
  importRoot: `@pulumi-builders/${provider.name}`,
  belowStartPage: true,
});
console.log(`${provider.name}: ${pages} pages, ${examples} examples, and ${examplesLeftOut} that did not convert`);
