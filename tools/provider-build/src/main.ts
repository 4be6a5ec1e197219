// Run in a provider package's folder.
import { rmSync } from "node:fs";
import path from "node:path";
import { hoverRenderer } from "@pulumi-builders/converter";
import { emitSdk, formatReport, GeneratorError, readSdk, writeFiles } from "@pulumi-builders/generator";
import { readProvider } from "@pulumi-builders/workspace";

try {
  const provider = readProvider(process.cwd());
  if (provider === undefined) throw new GeneratorError(`${process.cwd()} is not a provider package.`);
  const sdk = readSdk(provider.sdkFolder, provider);
  const dist = path.join(provider.folder, "dist");
  rmSync(dist, { recursive: true, force: true });
  writeFiles(dist, emitSdk(sdk, { renderExample: hoverRenderer(sdk) }));
  console.log(formatReport(sdk));
} catch (error) {
  if (!(error instanceof GeneratorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
