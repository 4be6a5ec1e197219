import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { applyPatch } from "diff";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder, workspaceRoot } from "../../../e2e/support/project";
import { addConvertCommand } from "../src/convert/command";
import { converted, createProject, plain, sdk } from "./support/convert-project";

const scratch = scratchFolder("convert");

const builders = (version: string) => ({ "node_modules/@pulumi-builders/aws/package.json": { version } });

function project(files: Record<string, string | object>, installed: object = { ...sdk, ...builders("7.48.3") }) {
  process.chdir(createProject(scratch, { ...installed, ...files }));
}

async function convert(...args: string[]) {
  const messages: string[] = [];
  let output = "";
  vi.spyOn(console, "error").mockImplementation((message) => messages.push(message));
  vi.spyOn(process.stdout, "write").mockImplementation((text) => Boolean((output += text)));
  const program = new Command();
  addConvertCommand(program);
  await program.parseAsync(["convert", ...args], { from: "user" });
  const { exitCode = 0 } = process;
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return { output, messages, exitCode };
}

const read = (name: string) => readFileSync(name, "utf8");
const installPrettier = () =>
  symlinkSync(path.join(workspaceRoot, "node_modules/prettier"), "node_modules/prettier", "junction");
const asWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

afterEach(() => process.chdir(workspaceRoot));

test("without --write it prints a diff that applies, and changes no file", async () => {
  project({ "src/index.ts": plain });
  const { output, messages, exitCode } = await convert("./src/index.ts");
  expect(output).toMatch(/^--- a\/src\/index.ts\n\+\+\+ b\/src\/index.ts\n/);
  expect(applyPatch(plain, output)).toBe(converted);
  expect({ messages, exitCode }).toEqual({ messages: ["With --write, this converts 1 call in 1 file."], exitCode: 0 });
  expect(read("src/index.ts")).toBe(plain);
});

test("--write changes each file once, and a second run changes nothing", async () => {
  project({ "index.ts": plain, "other.js": "let a  = 1" });
  const first = await convert("index.ts", "other.js", path.resolve("index.ts"), "--write");
  expect(first).toEqual({ output: "", messages: ["Converted 1 call in 1 file."], exitCode: 0 });
  expect((await convert("index.ts", "--write")).messages).toEqual(["Converted nothing."]);
  expect([read("index.ts"), read("other.js")]).toEqual([converted, "let a  = 1"]);
});

test("CRLF and a byte-order mark survive, also before a shebang", async () => {
  project({ "index.ts": asWindows(`#!/usr/bin/env node\n${plain}`) });
  await convert("index.ts", "--write");
  expect(read("index.ts")).toBe(asWindows(`#!/usr/bin/env node\n${converted}`));
});

test("the project's Prettier formats what changed, unless it ignores the file", async () => {
  const template = "css`a{b:c}`;\n";
  project({
    ".prettierrc": { singleQuote: true },
    ".prettierignore": "old.ts",
    "index.ts": asWindows(plain + template),
    "old.ts": plain,
    "other.ts": "let a  = 1",
  });
  installPrettier();
  await convert("index.ts", "old.ts", "other.ts", "--write");
  expect(read("index.ts")).toBe(asWindows(converted.replaceAll('"', "'").replace("b =>", "(b) =>") + template));
  expect([read("old.ts"), read("other.ts")]).toEqual([converted, "let a  = 1"]);
});

test("a Prettier that fails leaves the file untouched", async () => {
  project({ ".prettierrc": { plugins: ["./missing.js"] }, "index.ts": plain });
  installPrettier();
  const { messages, exitCode } = await convert("index.ts", "--write");
  expect(messages[0]).toContain("index.ts: error: the project's Prettier failed:");
  expect([exitCode, read("index.ts")]).toEqual([1, plain]);
});

test("what stays is listed at its position in the file as it then is", async () => {
  project({ "index.ts": `${plain}new aws.s3.Bucket("b", { ...base });\n` });
  const note = "s3.Bucket stays as it is: it has a spread";
  expect((await convert("index.ts")).messages[0]).toBe(`index.ts:6:26: ${note}`);
  const { messages, exitCode } = await convert("index.ts", "--write");
  expect(messages).toEqual([`index.ts:7:26: ${note}`, "Converted 1 call in 1 file, leaving 1."]);
  expect([exitCode, read("index.ts").split("\n")[6]!.slice(25, 32)]).toEqual([0, "...base"]);
});

test.each([
  ["a.ts", Buffer.from(`${plain}const = 1;`), "a.ts:6:7: error: Variable declaration expected."],
  ["a.ts", Buffer.from(plain, "latin1"), "a.ts: error: the file is not valid UTF-8."],
  ["a.ts", Buffer.from(`\uFEFF${plain}`, "utf16le"), "a.ts: error: the file is not valid UTF-8."],
  ["a.py", Buffer.from(plain), "a.py: error: this is not a TypeScript or JavaScript file."],
])("a bad file is left untouched, and the others are converted (%#)", async (name, bytes, message) => {
  project({ "index.ts": plain });
  writeFileSync(name, bytes);
  const { messages, exitCode } = await convert(name, "index.ts", "--write");
  expect(messages[0]).toContain(message);
  expect([exitCode, readFileSync(name), read("index.ts")]).toEqual([1, bytes, converted]);
});

test("a missing file, a folder and a missing SDK are errors", async () => {
  project({ "src/index.ts": plain }, {});
  expect(await convert("none.ts", "src", "src/index.ts")).toMatchObject({
    exitCode: 1,
    messages: [
      "none.ts: error: there is no such file.",
      expect.stringContaining("src: error: this is a folder."),
      expect.stringContaining("error: @pulumi/aws is not installed."),
      "Converted nothing.",
    ],
  });
});

test.each([
  [sdk, "The converted code needs builders: npm install @pulumi-builders/aws@7.48"],
  [{ ...sdk, ...builders("7.40.0") }, "@pulumi-builders/aws 7.40.0 is not for @pulumi/aws 7.48.1"],
])("it says which builders to install (%#)", async (installed, advice) => {
  project({ "index.ts": plain }, installed);
  expect((await convert("index.ts")).messages[0]).toContain(advice);
});

test("it names an SDK that has no builders", async () => {
  project({ "index.ts": 'import { RandomId } from "@pulumi/random";\nnew RandomId("a", {});' });
  expect((await convert("index.ts")).messages[0]).toBe(
    "Calls of @pulumi/random stay as they are: it has no package of builders.",
  );
});
