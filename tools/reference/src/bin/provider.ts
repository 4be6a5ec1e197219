// Run in a provider package's folder.
import { rmSync } from "node:fs";
import path from "node:path";
import { readProvider } from "@pulumi-builders/workspace";
import { writeProvider } from "../write-provider";
import { siteFolder } from "./site-folder";

const provider = readProvider(process.cwd());
if (provider === undefined) throw new Error(`${process.cwd()} is not a provider package.`);
rmSync(path.join(siteFolder, provider.name), { recursive: true, force: true });
const { pages, examples, examplesLeftOut } = writeProvider(provider, siteFolder);
console.log(`${provider.name}: ${pages} pages, ${examples} examples, and ${examplesLeftOut} left out`);
