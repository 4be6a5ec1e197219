import type { Sdk } from "@pulumi-builders/generator";
import type { Program } from "./certainty/doubt";
import { findMutations } from "./certainty/mutation";
import { findCalls } from "./find/calls";
import { findImports } from "./find/imports";
import { findSdkCalls } from "./find/sdk-calls";
import { planCall, type Remark } from "./plan/call";
import { printFile } from "./print/file";
import type { ImportPrefix } from "./print/imports";
import { parse, positionOf, type Position } from "./syntax/parse";
import { readBindings } from "./syntax/bindings";

export interface ConvertOptions {
  /** By default, the published package: `@pulumi-builders/aws` for `@pulumi/aws`. */
  readonly importPrefix?: ImportPrefix | undefined;
}

export interface Conversion {
  readonly code: string;
  /** How many calls now go through builders. */
  readonly converted: number;
  /** How many of the SDKs' calls stay as they are. */
  readonly left: number;
  /** What stays and why, at its position in the original, in source order. */
  readonly notes: readonly (Position & { readonly message: string })[];
}

export function publishedPackage(sdkName: string): string {
  return `@pulumi-builders/${sdkName.split("/").at(-1)}`;
}

/** Rewrites the calls of these SDKs. Throws a `ParseError` for a file that doesn't parse. */
export function convertSource(
  text: string,
  fileName: string,
  sdks: readonly Sdk[],
  options: ConvertOptions = {},
): Conversion {
  const program = readProgram(text, fileName);
  const sdkCalls = findSdkCalls(findCalls(program, program.imports), sdks);
  const mutations = findMutations(program);
  const remarks: Remark[] = [];
  const rewrites = sdkCalls.flatMap((sdkCall) => planCall(sdkCall, program, mutations, remarks) ?? []);
  const notes = remarks
    .toSorted((a, b) => a.node.pos - b.node.pos)
    .map(({ node, outcome, reason }) => ({
      ...positionOf(program.source, node.getStart()),
      message: `${outcome}: ${reason}`,
    }));
  const code = printFile(rewrites, options.importPrefix ?? (({ name }) => publishedPackage(name)), program);
  return { code, converted: rewrites.length, left: sdkCalls.length - rewrites.length, notes };
}

/** For each package that a file calls into, the modules that it may use: all that need be read of an SDK. */
export function calledModules(text: string, fileName: string): Map<string, string[]> {
  const program = readProgram(text, fileName);
  const called = new Map<string, string[]>();
  for (const { packageName, modules } of findCalls(program, program.imports)) {
    called.set(packageName, [...new Set([...(called.get(packageName) ?? []), ...modules])]);
  }
  return called;
}

function readProgram(text: string, fileName: string): Program {
  const source = parse(text, fileName);
  return { ...readBindings(source), imports: findImports(source) };
}
