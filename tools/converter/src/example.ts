import type { Sdk } from "@pulumi-builders/generator";
import { convertSource, type Conversion, type ConvertOptions } from "./convert";
import { ParseError } from "./syntax/parse";

/** Every example starts with this, whether it needs it or not. */
const pulumiImport = /^import \* as pulumi from "@pulumi\/pulumi";\n/m;

/** One of an SDK's example programs in builder form. Nothing if it doesn't parse, or if no call in it converts. */
export function convertExample(
  code: string,
  sdks: readonly Sdk[],
  options: ConvertOptions = {},
): Conversion | undefined {
  let conversion: Conversion;
  try {
    conversion = convertSource(code, "example.ts", sdks, options);
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
  if (conversion.converted === 0) return undefined;
  const without = conversion.code.replace(pulumiImport, "");
  return /(?<!@)\bpulumi\./.test(without) ? conversion : { ...conversion, code: without };
}
