// All code on the site imports whole modules, under the names that the converter gives them in examples.
import { freeName, moduleNames, moduleSpecifier } from "@pulumi-builders/converter";
import { importPath } from "@pulumi-builders/generator";
import type { Site } from "./site";

export interface Import {
  readonly name: string;
  readonly specifier: string;
}

/** Of a module's functions, or of its nested input types. */
export function importOf(
  { name, importRoot }: Site,
  module: string,
  nested: boolean,
  isTaken: (name: string) => boolean = () => false,
): Import {
  const path = importPath(module, nested);
  return { name: freeName(moduleNames(name, path), isTaken), specifier: moduleSpecifier(importRoot, path) };
}

/** Of one of the SDK's own files. `types/enums/storage/index` is `storageEnums`. */
export function sdkImportOf({ name, sdk, sdkSpecifier }: Site, file: string): Import {
  const path = file.replace(/(^|\/)index$/, "");
  return {
    name: freeName(moduleNames(name, path.replace(/^types\/enums(.*)/, "$1/enums").replace(/^\//, "")), () => false),
    specifier: [sdkSpecifier, sdk.typesFolder, path].filter(Boolean).join("/"),
  };
}
