// What is in a folder that `pulumi-builders generate` wrote, in this release or an earlier one. None of it is run.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { moduleSpecifier } from "@pulumi-builders/converter";
import { GeneratorError, modelFile, restoreModel, type Sdk } from "@pulumi-builders/generator";
import { findInstalled, relativeImport } from "../find-sdk";
import { isEsm, readManifest } from "./packages";

export interface BuildersFolder {
  /** As the user named it. */
  readonly name: string;
  readonly folder: string;
  /** Where the SDK that the builders call is installed. */
  readonly sdkFolder: string;
  /** The version that they were generated from. */
  readonly sdkVersion: string;
  has(module: string, functionName: string): boolean;
  /** How a file imports a module: by the package's name if the folder is installed as one, and else by its path. */
  specifier(module: string, fileName: string): string;
}

export function isBuildersFolder(folder: string): boolean {
  return existsSync(path.join(folder, ".pulumi-builders"));
}

/** The model of the schemas that a folder was generated from, less its descriptions. Nothing for an SDK's builders. */
export function readStoredModel(name: string): Sdk | undefined {
  const text = readText(path.join(name, modelFile));
  if (text === "") return undefined;
  const sdk = restoreModel(text);
  if (sdk !== undefined) return sdk;
  throw new GeneratorError(`--builders ${name}: this release can't read its ${modelFile}. Generate it again.`);
}

export function readBuildersFolder(name: string): BuildersFolder {
  if (readStoredModel(name))
    throw new GeneratorError(`--builders ${name}: these are for schemas, and not for an SDK's calls.`);
  const entry = readText(path.join(name, "_sdk.js"));
  const stringAfter = (start: RegExp): string | undefined => {
    const quoted = new RegExp(`${start.source}("(?:[^"\\\\]|\\\\.)*")`).exec(entry)?.[1];
    return quoted && (JSON.parse(quoted) as string);
  };
  const sdkVersion = stringAfter(/exports\.version = /);
  const sdk = stringAfter(/exports\.installedVersion = .*?require\(/)?.replace(/\/package\.json$/, "");
  if (sdkVersion === undefined || sdk === undefined) {
    throw new GeneratorError(`--builders ${name}: this is not a folder that "generate" was given as --out.`);
  }
  const folder = realpathSync(name);
  const sdkFolder = sdk.startsWith(".") ? path.resolve(folder, sdk) : findInstalled(sdk, folder);
  if (sdkFolder === undefined || !existsSync(sdkFolder)) {
    throw new GeneratorError(`--builders ${name}: these are for ${sdk}, which is not installed.`);
  }

  const functions = new Map<string, ReadonlySet<string>>();
  const has = (module: string, functionName: string): boolean => {
    if (!functions.has(module)) {
      const exported = readText(path.join(folder, module, "index.js")).matchAll(/^exports\.([\w$]+) = /gm);
      functions.set(module, new Set([...exported].map((match) => match[1]!)));
    }
    return functions.get(module)!.has(functionName);
  };

  return { name, folder, sdkFolder: realpathSync(sdkFolder), sdkVersion, has, specifier: specifierFor(folder) };
}

/** `folder` has no symbolic links. */
export function specifierFor(folder: string): BuildersFolder["specifier"] {
  const packageName = readManifest(folder)?.name;
  const roots = new Map<string, (module: string) => string>();
  const importerIn = (fileName: string): ((module: string) => string) => {
    const installed = packageName && findInstalled(packageName, path.dirname(fileName));
    if (installed && realpathSync(installed) === folder) return (module) => moduleSpecifier(packageName, module);
    const root = relativeImport(path.dirname(fileName), folder);
    const index = isEsm(fileName) ? "/index.js" : "";
    return (module) => moduleSpecifier(root, module) + index;
  };
  return (module, fileName) => {
    if (!roots.has(fileName)) roots.set(fileName, importerIn(fileName));
    return roots.get(fileName)!(module);
  };
}

function readText(file: string): string {
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}
