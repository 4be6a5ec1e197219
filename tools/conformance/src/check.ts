import { convertFiles, findOnly, openProject, type Conversion } from "@pulumi-builders/converter";
import type { Sdk } from "@pulumi-builders/generator";
import { addedError, firstError, type CompileAll, type Compiled } from "./compile";
import { omitRequiredField, type Omission } from "./programs/omit";
import type { Program } from "./programs/program";
import { createRandom } from "./programs/random";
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
  /** The required field that was taken out, if the program compiles and sets one. */
  readonly omitted?: string | undefined;
  readonly differences: readonly string[];
  /** Whether the original is wrong in a way that can be seen: it doesn't compile, or it sends Pulumi's warning. */
  readonly isWrong: boolean;
}

/** Converts programs, and compares each with its builder form. The seed chooses the fields that are taken out. */
export async function checkPrograms(
  programs: readonly Program[],
  sdk: Sdk,
  compile: CompileAll,
  seed: number,
): Promise<Result[]> {
  const results: Result[] = [];
  const originals = compile(programs.map(({ code }) => code));
  const cases = programs.flatMap(({ id, code }, index) => {
    const original = originals[index]!;
    if (original.problem) {
      const { message } = original.problem;
      const failures = { parse: message, run: message, compile: message };
      results.push({ id, failures, calls: 0, notes: [], requests: 0, differences: [], isWrong: true });
      return [];
    }
    const conversion = convert(original, sdk);
    const failure = firstError(original);
    const omission = failure ? undefined : omitRequiredField(original.source, conversion, sdk, createRandom(seed, id));
    return [{ id, code, original, conversion, failure, omission }];
  });

  const converted = compile(cases.map(({ conversion }) => conversion.code));
  const lost = findLostChecks(
    cases.flatMap(({ omission }) => omission ?? []),
    compile,
  );
  for (const [index, { id, code, original, conversion, failure, omission }] of cases.entries()) {
    const run = await compareRuns(code, conversion.code, sdk);
    const added = failure ? undefined : addedError(original, converted[index]!);
    const differences = [
      run.difference,
      added && `the builder form doesn't compile: ${added}`,
      omission && lost.has(omission) && `without ${omission.field}, only the builder form compiles`,
      convert(converted[index]!, sdk).code !== conversion.code && "converting twice changes it",
    ];
    results.push({
      id,
      failures: { run: run.failure, compile: failure },
      calls: conversion.calls.length,
      notes: conversion.notes.map(({ message }) => message),
      requests: run.requests,
      omitted: omission?.field,
      differences: differences.filter((text) => typeof text === "string"),
      isWrong: failure !== undefined || run.sendsWarning === true,
    });
  }
  return results;
}

/** Those that compile in builder form, and not in the SDK's. */
export function findLostChecks(omissions: readonly Omission[], compile: CompileAll): Set<Omission> {
  const built = compile(omissions.map(({ converted }) => converted));
  const passing = omissions.filter((_, index) => firstError(built[index]!) === undefined);
  const plain = compile(passing.map(({ original }) => original));
  return new Set(passing.filter((_, index) => firstError(plain[index]!) !== undefined));
}

/** Without the command's last step, which takes back a call that doesn't compile and so would hide it. */
function convert({ program, source }: Compiled, sdk: Sdk): Conversion {
  return convertFiles(openProject({ program, sources: [source], findSdk: findOnly(sdk) })).get(source)!;
}
