import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Api } from "./api";
import { formatSnapshot, parseSnapshot, snapshotFile } from "./snapshot";

export function readSnapshot(providerFolder: string): Api | undefined {
  const file = path.join(providerFolder, snapshotFile);
  return existsSync(file) ? parseSnapshot(readFileSync(file, "utf8")) : undefined;
}

export function writeSnapshot(providerFolder: string, api: Api): void {
  writeFileSync(path.join(providerFolder, snapshotFile), formatSnapshot(api));
}
