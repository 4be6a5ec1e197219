import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { emitSdk, readSdk } from "../src";
import { awkwardText } from "./fixtures/awkward-text";
import { crossModule } from "./fixtures/cross-module";
import { outputs } from "./fixtures/outputs";
import { sourceOnly } from "./fixtures/source-only";
import type { Tree } from "./support/declarations";
import { manifest, scratchProject } from "./support/project";

const project = scratchProject();
const generate = (folder: string, tree: Tree) => [
  ...emitSdk(readSdk(project.write(folder, { "package.json": manifest("thing"), ...tree }))),
];

describe.each(Object.entries({ awkwardText, crossModule, outputs, sourceOnly }))("%s", (name, fixture) => {
  const tree = { "package.json": manifest("thing"), ...fixture };
  const clean = generate(name, tree);

  test("gives the same bytes from another folder, written in another order", () => {
    expect(generate(`else where/ü/${name}`, Object.fromEntries(Object.entries(tree).toReversed()))).toEqual(clean);
  });

  test.each([
    ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
    ["CR", (text: string) => text.replaceAll("\n", "\r")],
    ["a byte-order mark", (text: string) => `\uFEFF${text}`],
  ])("gives the same bytes with %s in every file", (variant, save) => {
    const saved = Object.fromEntries(Object.entries(tree).map(([file, text]) => [file, save(text)]));
    expect(generate(`${variant}/${name}`, saved)).toEqual(clean);
  });
});

test("the order in which modules are asked for changes nothing", () => {
  const folder = project.install("ordered", crossModule);
  const [one, other] = [
    ["apps", "core"],
    ["core", "apps"],
  ].map((modules) => [...emitSdk(readSdk(folder, { modules }))]);
  expect(one).toEqual(other);
});

test("the generator's code names no provider", () => {
  const source = path.resolve(__dirname, "../src");
  const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  expect(files).toContain(path.join("read", "read-sdk.ts"));
  const provider = /\b(aws|kubernetes|k8s|azure|alicloud|gcp|docker)/i;
  expect(files.filter((file) => provider.test(readFileSync(path.join(source, file), "utf8")))).toEqual([]);
});
