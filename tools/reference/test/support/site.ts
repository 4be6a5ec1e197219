import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { readSdk } from "@pulumi-builders/generator";
import { DomUtils, parseDocument } from "htmlparser2";
import { afterAll } from "vitest";
import { writeReference } from "../../src";

export const sdkFolder = path.resolve(__dirname, "../fixtures/sdk");

/** Writes the fixture's site to `docs` in a folder from which the workspace's packages resolve. */
export function fixtureSite() {
  const scratch = path.resolve(__dirname, "../../../../.scratch");
  mkdirSync(scratch, { recursive: true });
  const folder = mkdtempSync(path.join(scratch, "reference-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const sdk = readSdk(sdkFolder);
  const docs = path.join(folder, "docs");
  const summary = writeReference(sdk, docs, { importRoot: "./builders" });
  const page = (file: string) => parseDocument(readFileSync(path.join(docs, file), "utf8"));
  return { sdk, folder, docs, summary, page };
}

type Parent = Parameters<typeof DomUtils.findAll>[1];

/** The elements below `parent` that have this tag, `.class` or `#id`. */
export function all(parent: Parent, selector: string) {
  return DomUtils.findAll(
    ({ name, attribs }) => [name, `.${attribs.class}`, `#${attribs.id}`].includes(selector),
    parent,
  );
}

export const texts = (parent: Parent, selector: string) => all(parent, selector).map(DomUtils.textContent);

export const links = (parent: Parent) => all(parent, "a").map(({ attribs }) => attribs.href);
