import { existsSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { GeneratorError } from "../model/error";

export interface SdkPackage {
  readonly name: string;
  readonly version: string;
  /** Where its `index.d.ts` is, relative to the package. */
  readonly typesFolder: string;
}

interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly main?: string;
  readonly types?: string;
  readonly pulumi?: unknown;
}

export function readPackage(folder: string): SdkPackage {
  const manifest = readManifest(path.join(folder, "package.json"));
  const name = manifest.name ?? path.basename(folder);
  if (manifest.pulumi === undefined) {
    throw new GeneratorError(`${name} is not a Pulumi provider SDK: its package.json has no "pulumi" entry.`);
  }
  const entry = path.posix.dirname(manifest.types ?? manifest.main ?? "index.js");
  const typesFolder = [entry, "bin"].find((candidate) => existsSync(path.join(folder, candidate, "index.d.ts")));
  if (typesFolder === undefined) {
    throw new GeneratorError(`${name} has no index.d.ts in ${folder}. If it is a local SDK, build it first.`);
  }
  return { name, version: manifest.version ?? "", typesFolder: typesFolder === "." ? "" : typesFolder };
}

function readManifest(file: string): Manifest {
  const text = ts.sys.readFile(file);
  if (text === undefined) throw new GeneratorError(`${path.dirname(file)} is not a package: it has no package.json.`);
  try {
    return JSON.parse(text) as Manifest;
  } catch (error) {
    throw new GeneratorError(`${file}: ${(error as Error).message}`);
  }
}
