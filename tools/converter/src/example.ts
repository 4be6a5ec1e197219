import type { Sdk } from "@pulumi-builders/generator";
import ts from "typescript";
import { convertFiles, type Conversion } from "./convert";
import { createCompiler } from "./project/compiler";
import { openProject } from "./project/project";
import { findOnly } from "./project/sdks";

/** Every example starts with this, whether it needs it or not. */
const pulumiImport = /^import \* as pulumi from "@pulumi\/pulumi";\n/m;

/** Loading the SDK's declarations would take longer than all the rest. So the checker knows only names. */
const alone: ts.CompilerOptions = { noLib: true, noResolve: true, types: [], strict: true };

/** Spares the checker an error for each import. */
const anyModule = ["/modules.d.ts", 'declare module "*";'] as const;

export type ConvertedExample = Pick<Conversion, "code" | "notes">;

/**
 * An SDK's example programs in builder form, by their text. One that doesn't parse, or in which no call converts, is
 * left out. They share a checker, because making one takes several times as long as converting an example.
 */
export function convertExamples(codes: Iterable<string>, sdk: Sdk, importRoot?: string): Map<string, ConvertedExample> {
  const texts = new Map([...new Set(codes)].map((code, index) => [`/example-${index}.ts`, code]));
  const { program, problems } = createCompiler(alone)(new Map([...texts, anyModule]));
  const findSdk = findOnly(sdk, importRoot);
  const converted = new Map<string, ConvertedExample>();
  for (const [name, original] of texts) {
    if (problems.has(name)) continue;
    const source = program.getSourceFile(name)!;
    const { code, calls, notes } = convertFiles(openProject({ program, sources: [source], findSdk })).get(source)!;
    const without = code.replace(pulumiImport, "");
    if (calls.length > 0) converted.set(original, { code: /(?<!@)\bpulumi\./.test(without) ? code : without, notes });
  }
  return converted;
}
