import { importPath } from "../model/names";
import type { Invoke, OutputType, Resource, Sdk, Shape } from "../model/sdk";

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
  /** Those that no SDK declares. */
  readonly outputTypes: readonly OutputType[];
}

export function unitsOf(sdk: Sdk): Unit[] {
  return sdk.modules
    .flatMap(({ path, resources, invokes, args, inputs, outputTypes }): Unit[] => {
      const shared = { module: path, topLevel: path === "" };
      const own = outputTypes.filter(({ sdkType }) => sdkType.own);
      return [
        { ...shared, folder: importPath(path, false), resources, invokes, shapes: args, outputTypes: own },
        { ...shared, folder: importPath(path, true), resources: [], invokes: [], shapes: inputs, outputTypes: [] },
      ];
    })
    .filter((unit) => unit.topLevel || unit.shapes.length + unit.invokes.length + unit.outputTypes.length > 0);
}
