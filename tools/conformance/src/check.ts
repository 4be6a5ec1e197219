import { convertSource, ParseError, type Conversion } from "@pulumi-builders/converter";
import type { Sdk } from "@pulumi-builders/generator";
import type { createCompiler } from "./compile";
import type { Program } from "./programs/program";
import { compareRuns } from "./run/compare";

export interface Result {
  readonly id: string;
  /** Why the original doesn't parse, run or compile. */
  readonly failures: {
    readonly parse?: string;
    readonly run?: string | undefined;
    readonly compile?: string | undefined;
  };
  /** Calls that go through builders. */
  readonly calls: number;
  /** What the converter left. */
  readonly notes: readonly string[];
  readonly requests: number;
  readonly differences: readonly string[];
  /** Whether the original is wrong in a way that can be seen: it doesn't compile, or it sends Pulumi's warning. */
  readonly isWrong: boolean;
}

/** Converts programs, and compares each with its builder form. */
export async function checkPrograms(
  programs: readonly Program[],
  sdk: Sdk,
  compile: ReturnType<typeof createCompiler>,
): Promise<Result[]> {
  const results: Result[] = [];
  const converted: (Program & { readonly conversion: Conversion })[] = [];
  for (const program of programs) {
    try {
      converted.push({ ...program, conversion: convertSource(program.code, "program.ts", [sdk]) });
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      const failures = { parse: error.message, run: error.message, compile: error.message };
      results.push({ id: program.id, failures, calls: 0, notes: [], requests: 0, differences: [], isWrong: true });
    }
  }

  const compilations = compile(converted.map(({ code, conversion }) => [code, conversion.code]));
  for (const [index, { id, code, conversion }] of converted.entries()) {
    const compiled = compilations[index]!;
    const run = await compareRuns(code, conversion.code, sdk);
    const isStable = convertSource(conversion.code, "program.ts", [sdk]).code === conversion.code;
    results.push({
      id,
      failures: { run: run.failure, compile: compiled.failure },
      calls: conversion.converted,
      notes: conversion.notes.map(({ message }) => message),
      requests: run.requests,
      differences: [run.difference, compiled.difference, isStable ? undefined : "converting twice changes it"].filter(
        (text) => text !== undefined,
      ),
      isWrong: compiled.failure !== undefined || run.sendsWarning === true,
    });
  }
  return results;
}
