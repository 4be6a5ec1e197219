import { existsSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

export interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly type?: string;
  readonly main?: string;
  readonly types?: string;
  readonly exports?: unknown;
  readonly pulumi?: { readonly resource?: boolean };
}

/** Nothing if the folder has no package.json that can be read. */
export function readManifest(folder: string): Manifest | undefined {
  const { config, error } = ts.readConfigFile(path.join(folder, "package.json"), ts.sys.readFile);
  return error ? undefined : (config as Manifest);
}

export function isSdkFolder(folder: string): boolean {
  return readManifest(folder)?.pulumi?.resource === true;
}

/** The nearest folder, from `start` upwards, that has this file. */
export function folderWith(file: string, start: string): string | undefined {
  if (existsSync(path.join(start, file))) return start;
  return start === path.dirname(start) ? undefined : folderWith(file, path.dirname(start));
}

/** Whether Node runs a file, or what it compiles to, as an ES module. */
export function isEsm(fileName: string): boolean {
  if (/\.[cm][jt]s$/.test(fileName)) return /\.m[jt]s$/.test(fileName);
  const folder = folderWith("package.json", path.dirname(fileName));
  return folder !== undefined && readManifest(folder)?.type === "module";
}
