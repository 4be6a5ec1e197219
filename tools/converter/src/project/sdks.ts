// What the converter asks of whoever knows where SDKs and builders are installed.
import type { Sdk } from "@pulumi-builders/generator";

/** One SDK's builders. */
export interface Builders {
  /** The SDK, with at least those of these modules that it has. */
  read(modules: readonly string[]): Sdk;
  has(module: string, functionName: string): boolean;
  /** How a file imports the builders of a module. */
  specifier(module: string, fileName: string): string;
}

/** An import of a provider's SDK. */
export interface SdkImport {
  /** The folders or the file that it names: none for the root, and `["apps", "v1"]` for a module. */
  readonly folders: readonly string[];
  readonly builders: Builders | undefined;
  /** What the paths of the SDK's files are appended to. Missing where its `exports` may hide them. */
  readonly filePrefix: string | undefined;
  /** The importing file runs as an ES module. */
  readonly isEsm: boolean;
}

export type FindSdk = (specifier: string, fileName: string) => SdkImport | undefined;

export function publishedPackage(sdkName: string): string {
  return `@pulumi-builders/${sdkName.split("/").at(-1)}`;
}

export function moduleSpecifier(prefix: string, module: string): string {
  return module === "" ? prefix : `${prefix}/${module}`;
}

/** `@pulumi/aws/s3/index.js` is the package `@pulumi/aws` and the folders `["s3"]`. */
export function splitSpecifier(specifier: string): { packageName: string; folders: string[] } {
  const parts = specifier.replace(/(\/index)?(\.js)?$/, "").split("/");
  const length = specifier.startsWith("@") ? 2 : 1;
  return { packageName: parts.slice(0, length).join("/"), folders: parts.slice(length) };
}

/** For programs that import one SDK by its name. Its builders are imported from `importRoot`. */
export function findOnly(sdk: Sdk, importRoot: string = publishedPackage(sdk.name)): FindSdk {
  const builders: Builders = {
    read: () => sdk,
    has: () => true,
    specifier: (module) => moduleSpecifier(importRoot, module),
  };
  return (specifier) => {
    const { packageName, folders } = splitSpecifier(specifier);
    return packageName === sdk.name ? { folders, builders, filePrefix: sdk.name, isEsm: false } : undefined;
  };
}
