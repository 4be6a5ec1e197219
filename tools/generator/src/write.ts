import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { GeneratedFile } from "./emit/emit-sdk";

export function writeFiles(folder: string, files: Iterable<GeneratedFile>): void {
  for (const file of files) {
    const target = path.join(folder, file.path);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, file.text);
  }
}
