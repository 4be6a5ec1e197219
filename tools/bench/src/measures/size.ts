import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { listProviders } from "@pulumi-builders/workspace";
import { ratio, type Result } from "../result";

export function* installedSizes(): Iterable<Result> {
  for (const { name, folder, sdkFolder } of listProviders()) {
    yield ratio(
      `installed size of ${name} against its SDK's`,
      0.5,
      megabytes(path.join(folder, "dist")),
      megabytes(sdkFolder),
      "MB",
    );
  }
}

/** The bytes of a package's own files, without its dependencies. */
function megabytes(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => !file.split(path.sep).includes("node_modules"))
    .map((file) => statSync(path.join(folder, file)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size / 1e6 : 0), 0);
}
