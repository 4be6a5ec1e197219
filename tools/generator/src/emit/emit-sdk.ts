import path from "node:path";
import { packageOf } from "../model/origin";
import type { Sdk } from "../model/sdk";
import { emitDeclarations } from "./declarations";
import type { ExampleRenderer } from "./examples";
import { emitIndex } from "./rules";
import { emitSdkEntry, emitTable, indexFile, sdkEntryFile } from "./table";
import { unitsOf } from "./unit";

export interface EmitOptions {
  /** How generated code imports the SDK: an npm alias, or a path from the output folder. By default, its name. */
  readonly sdkSpecifier?: string | undefined;
  /** Without it, hovers show no example. */
  readonly renderExample?: ExampleRenderer | undefined;
}

export interface GeneratedFile {
  /** Relative to the output folder, with `/`. */
  readonly path: string;
  readonly text: string;
}

/** The builders for an SDK, one file at a time. */
export function* emitSdk(sdk: Sdk, options: EmitOptions = {}): Generator<GeneratedFile> {
  const context = { sdk, sdkSpecifier: options.sdkSpecifier ?? (packageOf(sdk) ?? sdk).name };
  yield { path: sdkEntryFile, text: emitSdkEntry(context) };
  yield { path: indexFile, text: emitIndex(sdk) };
  for (const unit of unitsOf(sdk)) {
    yield { path: path.posix.join(unit.folder, "index.js"), text: emitTable(unit, context) };
    yield {
      path: path.posix.join(unit.folder, "index.d.ts"),
      text: emitDeclarations(unit, context, options.renderExample),
    };
  }
}
