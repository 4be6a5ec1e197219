import { expect, test } from "vitest";
import { formatReport, GeneratorError, readSdk } from "../src";
import { outputs } from "./fixtures/outputs";
import { sourceOnly } from "./fixtures/source-only";
import { lazyResource, submodules, type Tree } from "./support/declarations";
import { manifest, scratchProject } from "./support/project";

const project = scratchProject();
const sdk = { "package.json": manifest("thing") };

// prettier-ignore
const cases: [title: string, given: Tree, want: string | RegExp][] = [
  ["no package.json", { "index.d.ts": "" }, "<sdk> is not a package: it has no package.json."],
  ["a package.json that is not JSON", { "package.json": "{ name" }, /^<sdk>\/package.json: .*JSON/],
  ["an ordinary package", { "package.json": '{ "name": "left-pad" }' }, /^left-pad is not a Pulumi provider SDK/],
  ["Pulumi's own package", { "package.json": manifest("own", { pulumi: { comment: "" } }) }, /^own is not a Pulumi provider SDK/],
  ["no index", { "package.json": manifest("thing", { main: "bin/index.js" }) }, "thing has no index.d.ts or index.ts in <sdk>/bin."],
  [
    "a syntax error",
    { ...sdk, "index.d.ts": lazyResource("A", "a"), "a.d.ts": "// one\r\nexport interface AArgs {\r\n  a: ;\r\n}" },
    "<sdk>/a.d.ts:3:6: can't parse this declaration: Type expected.",
  ],
  [
    "a syntax error below the outputs",
    { ...sdk, ...outputs, "server.d.ts": outputs["server.d.ts"]!.replace("power?:", "power?::") },
    "<sdk>/server.d.ts:22:12: can't parse this declaration: Type expected.",
  ],
  [
    "a file that is cut short",
    { ...sdk, "index.d.ts": "", "types/input.d.ts": "export declare namespace a {\n  interface B {\n" },
    "<sdk>/types/input.d.ts:3:1: can't parse this declaration: '}' expected.",
  ],
  ["a missing file", { ...sdk, "index.d.ts": `\n${submodules("gone")}` }, '<sdk>/index.d.ts:2: "./gone" has no declaration file.'],
  [
    "a stale build beside its sources",
    { ...sourceOnly, "bin/index.d.ts": submodules("gone") },
    '<sdk>/bin/index.d.ts:1: "./gone" has no declaration file. If the SDK\'s bin folder is older than its sources, rebuild or delete it.',
  ],
  [
    "a broken build without sources",
    { "package.json": manifest("thing", { main: "bin/index.js" }), "bin/index.d.ts": submodules("gone") },
    '<sdk>/bin/index.d.ts:1: "./gone" has no declaration file.',
  ],
  [
    "a module named inputs",
    { ...sdk, "index.d.ts": submodules("inputs"), "inputs/index.d.ts": "" },
    'The SDK\'s module "inputs" has the import path that builders keep for input types.',
  ],
];

test.each(cases)("%s", (title, given, want) => {
  const folder = project.write(title, given);
  let error: unknown;
  try {
    readSdk(folder);
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(GeneratorError);
  expect((error as Error).message.replace(folder, "<sdk>")).toEqual(
    typeof want === "string" ? want : expect.stringMatching(want),
  );
});

test("a resource whose file is empty is reported", () => {
  const folder = project.write("empty", { ...sdk, "index.d.ts": lazyResource("A", "a"), "a.d.ts": "" });
  expect(formatReport(readSdk(folder))).toContain(`left out: A ("./a" doesn't declare it)`);
});

test("a module that only the sources have is put down to the stale build", () => {
  const folder = project.write("new module", { ...sourceOnly, "bin/index.d.ts": "" });
  expect(() => readSdk(folder, { modules: ["certs"] })).toThrow(/has no module "certs".* rebuild or delete it\.$/);
});
