import { readFileSync } from "node:fs";
import path from "node:path";
import { assets } from "#assets";
import { writeFiles } from "@pulumi-builders/generator";
import { startPage } from "./pages/start";
import { startFile } from "./site/paths";
import { summaryFile, type Summary } from "./site/summary";

/** Writes the page that leads to the sites in these subfolders, and searches them all. */
export function writeStartPage(folder: string, subfolders: readonly string[]): void {
  const summaryOf = (site: string): Summary =>
    JSON.parse(readFileSync(path.join(folder, site, summaryFile), "utf8")) as Summary;
  const sites = new Map(subfolders.map((site) => [site, summaryOf(site)]));
  writeFiles(folder, [...assets, { path: startFile, text: startPage(sites) }]);
}
