import { importPath } from "../model/names";
import type { Invoke, Resource, Sdk, Shape } from "../model/sdk";

/** One generated module: an SDK module's functions, or its input types. */
export interface Unit {
  /** Its import path, and its folder in the output. */
  readonly folder: string;
  /** The SDK's module. */
  readonly module: string;
  /** The top level also exports core's types for users. */
  readonly topLevel: boolean;
  readonly resources: readonly Resource[];
  readonly invokes: readonly Invoke[];
  readonly shapes: readonly Shape[];
}

export function unitsOf(sdk: Sdk): Unit[] {
  return sdk.modules
    .flatMap(({ path, resources, invokes, args, inputs }): Unit[] => {
      const shared = { module: path, topLevel: path === "" };
      return [
        { ...shared, folder: importPath(path, false), resources, invokes, shapes: args },
        { ...shared, folder: importPath(path, true), resources: [], invokes: [], shapes: inputs },
      ];
    })
    .filter((unit) => unit.topLevel || unit.shapes.length + unit.invokes.length > 0);
}
