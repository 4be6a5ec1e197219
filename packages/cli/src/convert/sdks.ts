import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { publishedPackage } from "@pulumi-builders/converter";
import { readSdk, type Sdk } from "@pulumi-builders/generator";
import { FileError } from "./file";
import { findInstalled } from "../find-sdk";

/** A provider's SDK that a file calls. */
export interface SdkUse {
  readonly name: string;
  readonly modules: readonly string[];
  /** Where the SDK is installed. Missing if there are no builders for it. */
  readonly folder: string | undefined;
  /** Where its builders are installed, if they are. */
  readonly buildersFolder: string | undefined;
}

/** These convert before their builders are installed. A provider that is published later converts once they are. */
const published: readonly string[] = ["@pulumi/alicloud", "@pulumi/aws", "@pulumi/azure-native", "@pulumi/kubernetes"];

export function findUses(file: string, called: ReadonlyMap<string, readonly string[]>): SdkUse[] {
  const from = path.dirname(path.resolve(file));
  return [...called].flatMap(([name, modules]): SdkUse[] => {
    if (!/^@pulumi\/(?!(pulumi|policy)$)/.test(name)) return [];
    const buildersFolder = findInstalled(publishedPackage(name), from);
    if (buildersFolder === undefined && !published.includes(name))
      return [{ name, modules, folder: undefined, buildersFolder }];
    const folder = findInstalled(name, from);
    if (folder === undefined)
      throw new FileError(`${name} is not installed. Install the project's dependencies first.`);
    return [{ name, modules, folder: realpathSync(folder), buildersFolder }];
  });
}

/** Reads each installed SDK once, and of it only the modules that some file uses. */
export function readUsedSdks(uses: readonly SdkUse[]): (use: SdkUse) => Sdk | undefined {
  const sdks = new Map<string | undefined, Sdk>();
  for (const { folder } of uses) {
    if (folder === undefined || sdks.has(folder)) continue;
    const wanted = new Set(uses.filter((use) => use.folder === folder).flatMap((use) => use.modules));
    const isModule = (module: string): boolean =>
      !/^(types\b|$)/.test(module) && existsSync(path.join(folder, module, "index.d.ts"));
    sdks.set(folder, readSdk(folder, { modules: [...wanted].filter(isModule) }));
  }
  return ({ folder }) => sdks.get(folder);
}

/** What the user has to do, or know, before the converted code runs. */
export function adviceFor({ name, buildersFolder }: SdkUse, sdk: Sdk | undefined): string[] {
  if (sdk === undefined) return [`Calls of ${name} stay as they are: it has no package of builders.`];
  const builders = publishedPackage(name);
  const install = `npm install ${builders}@${release(sdk.version)}`;
  if (buildersFolder === undefined) return [`The converted code needs builders: ${install}`];
  const { version } = JSON.parse(readFileSync(path.join(buildersFolder, "package.json"), "utf8")) as {
    version: string;
  };
  if (release(version) === release(sdk.version)) return [];
  return [`${builders} ${version} is not for ${name} ${sdk.version}, so its fields may differ: ${install}`];
}

/** Builders share their SDK's major and minor version. */
function release(version: string): string {
  return version.split(".").slice(0, 2).join(".");
}
