import path from "node:path";
import { listProviders } from "@pulumi-builders/workspace";
import { writeStartPage } from "../write-start-page";
import { siteFolder } from "./site-folder";

writeStartPage(
  siteFolder,
  listProviders().map(({ name }) => name),
);
console.log(`Open ${path.join(siteFolder, "index.html")}`);
