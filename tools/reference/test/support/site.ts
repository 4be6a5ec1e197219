import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import { readSdk, type Sdk } from "@pulumi-builders/generator";
import { afterAll } from "vitest";
import { writeReference, type ReferenceOptions } from "../../src";
import { readPage } from "./html";

export const sdkFolder = path.resolve(__dirname, "../fixtures/sdk");

/** Writes a site, by default the fixture's, to `docs` in a folder from which the workspace's packages resolve. */
export function fixtureSite(options: Partial<ReferenceOptions> = {}, sdk: Sdk = readSdk(sdkFolder, { outputs: true })) {
  const scratch = path.resolve(__dirname, "../../../../.scratch");
  mkdirSync(scratch, { recursive: true });
  const folder = mkdtempSync(path.join(scratch, "reference-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const docs = path.join(folder, "docs");
  const summary = writeReference(sdk, docs, { importRoot: "./builders", ...options });
  const page = (file: string) => readPage(path.join(docs, file));
  return { sdk, folder, docs, summary, page };
}
