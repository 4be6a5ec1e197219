// Which imports are of a provider's SDK, and which builders serve it.
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import {
  moduleSpecifier,
  publishedPackage,
  splitSpecifier,
  type Builders,
  type SdkImport,
} from "@pulumi-builders/converter";
import { GeneratorError, readSdk, type Sdk } from "@pulumi-builders/generator";
import { findInstalled, relativeImport } from "../find-sdk";
import type { BuildersFolder } from "./builders-folder";
import { folderWith, isEsm, isSdkFolder, readManifest, type Manifest } from "./packages";

export interface SdkUse extends SdkImport {
  /** Why no call of it can be read. */
  readonly error?: string;
  /** What the user has to do, or know. */
  readonly advice?: string | undefined;
  /** Its builders are not installed, so the compiler can't check what uses them. */
  readonly lacksBuilders?: boolean;
}

export type FindSdkUse = (specifier: string, fileName: string) => SdkUse | undefined;

type Service = Pick<SdkUse, "builders" | "advice" | "lacksBuilders">;

/**
 * The first release of each. These convert before their builders are installed, and a provider that is published later
 * converts once they are.
 */
const published: ReadonlyMap<string, string> = new Map([
  ["@pulumi/alicloud", "3.108"],
  ["@pulumi/aws", "7.48"],
  ["@pulumi/azure-native", "3.28"],
  ["@pulumi/kubernetes", "4.34"],
]);

export function createSdkFinder(generated: readonly BuildersFolder[]): FindSdkUse {
  for (const one of generated) {
    const other = generated.find(({ sdkFolder, folder }) => sdkFolder === one.sdkFolder && folder !== one.folder);
    if (other) throw new GeneratorError(`--builders ${one.name} and ${other.name} are for the same SDK. Name one.`);
  }
  const services = new Map<string, Service>();
  const uses = new Map<string, SdkUse | undefined>();

  const find: FindSdkUse = (specifier, fileName) => {
    const from = path.dirname(fileName);
    const { root, folder, folders } = locate(specifier, from);
    const base = { folders, builders: undefined, filePrefix: undefined, isEsm: isEsm(fileName) };
    if (folder === undefined) {
      if (!/^@pulumi\/(?!(pulumi|policy)$)/.test(root)) return undefined;
      if (!published.has(root)) return { ...base, advice: adviseGenerating(root, "it has no package of builders") };
      return { ...base, error: `${root} is not installed. Install the project's dependencies first.` };
    }
    if (!isSdkFolder(folder) || !path.relative(folder, fileName).startsWith("..")) return undefined;

    const manifest = readManifest(folder)!;
    const name = root.startsWith(".") ? relativeImport(process.cwd(), folder) : root;
    const installed = findInstalled(publishedPackage(name), from);
    const key = JSON.stringify([name, folder, installed]);
    if (!services.has(key)) {
      const own = generated.find(({ sdkFolder }) => sdkFolder === folder);
      services.set(key, own ? serveGenerated(own, name, manifest) : servePublished(name, folder, manifest, installed));
    }
    const types = typesFolderOf(folder, manifest);
    return {
      ...base,
      ...services.get(key)!,
      folders: folders[0] === types ? folders.slice(1) : folders,
      filePrefix: manifest.exports === undefined ? moduleSpecifier(root, types) : undefined,
    };
  };
  return (specifier, fileName) => {
    const key = `${specifier}\n${fileName}`;
    if (!uses.has(key)) uses.set(key, find(specifier, fileName));
    return uses.get(key);
  };
}

/** The package that an import leads into, and how the file names that package. */
function locate(specifier: string, from: string): { root: string; folder: string | undefined; folders: string[] } {
  if (!specifier.startsWith(".")) {
    const { packageName, folders } = splitSpecifier(specifier);
    const folder = findInstalled(packageName, from);
    return { root: packageName, folder: folder && realpathSync(folder), folders };
  }
  const file = path.resolve(from, specifier.replace(/(\/index)?(\.js)?$/, ""));
  let folder = folderWith("package.json", file);
  if (folder === undefined) return { root: specifier, folder, folders: [] };
  // A local SDK's build copies its package.json into `bin`.
  if (path.basename(folder) === "bin" && isSdkFolder(path.dirname(folder))) folder = path.dirname(folder);
  const folders = path.relative(folder, file).split(path.sep).filter(Boolean);
  return { root: relativeImport(from, folder), folder: realpathSync(folder), folders };
}

/** Where an import of the package leads: its top, or `bin` for a local SDK that is built. */
function typesFolderOf(folder: string, { types, main }: Manifest): string {
  const entry = path.posix.normalize(path.posix.dirname(types ?? main ?? "index.js"));
  return entry !== "." && existsSync(path.join(folder, entry, "index.d.ts")) ? entry : "";
}

function readerOf(folder: string, manifest: Manifest): Builders["read"] {
  const top = path.join(folder, typesFolderOf(folder, manifest));
  const isModule = (module: string): boolean =>
    !/^(types\b|$)/.test(module) && ["index.d.ts", "index.ts"].some((file) => existsSync(path.join(top, module, file)));
  let last: { readonly key: string; readonly sdk: Sdk } | undefined;
  return (wanted) => {
    const modules = wanted.filter(isModule);
    const key = modules.toSorted().join();
    if (last?.key !== key) last = { key, sdk: readSdk(folder, { modules }) };
    return last.sdk;
  };
}

function serveGenerated(own: BuildersFolder, name: string, manifest: Manifest): Service {
  const builders = { read: readerOf(own.sdkFolder, manifest), has: own.has, specifier: own.specifier };
  const core = "@pulumi-builders/core";
  if (findInstalled(core, own.folder) === undefined) return needing(core, builders);
  if (own.sdkVersion === (manifest.version ?? "")) return { builders };
  const again = `npx pulumi-builders generate ${name} --out ${own.name}`;
  return { builders, advice: `${own.name} is for ${name} ${own.sdkVersion}, not ${manifest.version}: ${again}` };
}

function servePublished(name: string, folder: string, manifest: Manifest, installed: string | undefined): Service {
  const { version = "" } = manifest;
  const first = published.get(name);
  if (first !== undefined && release(version).localeCompare(first, "en", { numeric: true }) < 0) {
    const reason = `its package of builders starts at ${first}, and this is ${version}`;
    return { builders: undefined, advice: adviseGenerating(name, reason) };
  }
  if (first === undefined && (installed === undefined || !name.startsWith("@pulumi/")))
    return { builders: undefined, advice: adviseGenerating(name, "it has no package of builders") };

  const own = publishedPackage(name);
  const specifier = (module: string): string => moduleSpecifier(own, module);
  const builders = { read: readerOf(folder, manifest), has: () => true, specifier };
  const wanted = `${own}@${release(version)}`;
  if (installed === undefined) return needing(wanted, builders);
  const has = readManifest(installed)?.version ?? "";
  if (release(has) === release(version)) return { builders };
  const advice = `${own} ${has} is not for ${name} ${version}, so its fields may differ: npm install ${wanted}`;
  return { builders, advice };
}

function needing(name: string, builders: Builders): Service {
  return { builders, advice: `The converted code needs builders: npm install ${name}`, lacksBuilders: true };
}

function adviseGenerating(name: string, reason: string): string {
  return `Calls of ${name} stay as they are: ${reason}. ${howToGenerate(name)}`;
}

export function howToGenerate(name: string): string {
  const out = `builders/${path.posix.basename(name)}`;
  return `Generate them, and convert again with --builders ${out}:
  npx pulumi-builders generate ${name} --out ${out}`;
}

/** Builders share their SDK's major and minor version. */
function release(version: string): string {
  return version.replace(/^v/, "").split(".").slice(0, 2).join(".");
}
