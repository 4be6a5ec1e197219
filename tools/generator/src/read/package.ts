import { existsSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { GeneratorError } from "../model/error";

export interface SdkPackage {
  readonly name: string;
  readonly version: string;
  readonly tokenPrefix?: string;
  /** Where its index is, relative to the package. */
  readonly typesFolder: string;
  /** `.ts` for a local SDK that programs import as source, as they do with crd2pulumi's. */
  readonly extension: ".d.ts" | ".ts";
}

interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly main?: string;
  readonly types?: string;
  readonly pulumi?: {
    readonly resource?: boolean;
    readonly name?: string;
    readonly parameterization?: { readonly name?: string };
  };
}

export function readPackage(folder: string): SdkPackage {
  const manifest = readManifest(path.join(folder, "package.json"));
  const name = manifest.name ?? path.basename(folder);
  if (manifest.pulumi?.resource !== true) {
    throw new GeneratorError(
      `${name} is not a Pulumi provider SDK: its package.json has no "pulumi": { "resource": true }.`,
    );
  }
  const tokenPackage = manifest.pulumi.parameterization?.name ?? manifest.pulumi.name;
  // What an import of the package finds: its entry point or, while that is not built, the index at its top.
  const entry = path.posix.normalize(path.posix.dirname(manifest.types ?? manifest.main ?? "index.js"));
  for (const typesFolder of [entry === "." ? "" : entry, ""]) {
    for (const extension of [".d.ts", ".ts"] as const) {
      if (!existsSync(path.join(folder, typesFolder, `index${extension}`))) continue;
      return {
        name,
        version: manifest.version ?? "",
        typesFolder,
        extension,
        ...(tokenPackage && { tokenPrefix: `${tokenPackage}:` }),
      };
    }
  }
  throw new GeneratorError(`${name} has no index.d.ts or index.ts in ${path.join(folder, entry)}.`);
}

/** Whether the SDK is read from a build that lies beside its sources, and so may be older than they are. */
export function isLocalBuild(folder: string, { typesFolder }: SdkPackage): boolean {
  return typesFolder !== "" && existsSync(path.join(folder, "index.ts"));
}

function readManifest(file: string): Manifest {
  const text = ts.sys.readFile(file);
  if (text === undefined) throw new GeneratorError(`${path.dirname(file)} is not a package: it has no package.json.`);
  try {
    return { ...(JSON.parse(text) as Manifest) };
  } catch (error) {
    throw new GeneratorError(`${file}: ${(error as Error).message}`);
  }
}
