import { existsSync, readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { modelFile, storeModel } from "@pulumi-builders/generator";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { scratchFolder, workspaceRoot, writeTree } from "../../../e2e/support/project";
import { fixture, kubernetesProject } from "../../../tools/schemas/test/support/project";
import { convert } from "./support/convert-command";

const project = kubernetesProject();
const bare = scratchFolder("manifests");

const account = (name: string) => `apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: ${name}\n`;
const program = (...names: string[]) =>
  [
    'import * as core from "@pulumi-builders/kubernetes/core/v1";\n',
    ...names.map((name) => `core.serviceAccount("${name}", a => a.metadata.name("${name}"));\n`),
  ].join("\n");
const read = (name: string) => readFileSync(name, "utf8");

beforeAll(() => process.chdir(project.folder));
afterAll(() => process.chdir(workspaceRoot));

test("files and standard input print as one program", async () => {
  const json = JSON.stringify({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "b" } });
  project.write("print", { "a.yml": `\uFEFF${account("a").replaceAll("\n", "\r\n")}`, "b.json": json });
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(account("c"))]) as never);
  const { output, messages, exitCode } = await convert("print/a.yml", "print/b.json", "-");
  expect({ output, exitCode }).toEqual({ output: program("a", "b", "c"), exitCode: 0 });
  expect(messages).toEqual([expect.stringMatching(/Converted 3 objects\.$/)]);
  expect(existsSync("print/a.ts")).toBe(false);
});

test("--write puts a program beside each good file, and never over another", async () => {
  project.write("write", {
    "a.yaml": account("a"),
    "a.ts": "mine",
    "b.yaml": `${account("b")}  nmae: b`,
    "c.yaml": account("c"),
  });
  const { output, messages, exitCode } = await convert("write/a.yaml", "write/b.yaml", "write/c.yaml", "--write");
  expect({ output, exitCode }).toEqual({ output: "", exitCode: 1 });
  expect(messages).toEqual(
    expect.arrayContaining([
      expect.stringContaining("write/a.ts is there already"),
      'error: write/b.yaml:5:3: ServiceAccount.metadata has no field "nmae". Did you mean "name"?',
      "Wrote write/c.ts, with 1 object.",
    ]),
  );
  expect([read("write/a.ts"), existsSync("write/b.ts"), read("write/c.ts")]).toEqual(["mine", false, program("c")]);
});

test("--builders are imported from where the program is", async () => {
  project.write("crds", { [modelFile]: storeModel(project.generate("crds", fixture("crds.yaml")).sdk) });
  project.write("custom", { "a.yaml": "apiVersion: jobs.example.com/v1\nkind: Worker\nmetadata: { name: a }" });
  expect((await convert("custom/a.yaml", "--builders", "crds")).output).toContain('from "./crds/jobs.example.com/v1";');
  await convert("custom/a.yaml", "--builders", "crds", "--write");
  expect(read("custom/a.ts")).toContain('from "../crds/jobs.example.com/v1";\n\njobsExampleCom.worker("a", ');
});

test("a folder stands for its source files only", async () => {
  project.write("folder.yaml", { "a.yaml": account("a") });
  const { messages } = await convert("folder.yaml", "--write");
  expect(messages[0]).toContain("this folder has no TypeScript or JavaScript files");
  expect(existsSync("folder.yaml/a.ts")).toBe(false);
});

test.each([
  [["empty.yaml"], "empty.yaml: error: there is no Kubernetes object in it."],
  [["a.yaml", "missing.yaml"], "error: missing.yaml: there is no such file."],
  [["template.yaml"], "If this is a template, render it first."],
  [[`${bare}/a.yaml`, "--write"], "@pulumi/kubernetes is not installed."],
])("%j prints an error and no program", async (args, message) => {
  project.write("", {
    "a.yaml": account("a"),
    "empty.yaml": "# nothing\n---\n",
    "template.yaml": account("{{ .Name }}"),
  });
  writeTree(bare, { "a.yaml": account("a") });
  expect(await convert(...args)).toEqual({ output: "", messages: [expect.stringContaining(message)], exitCode: 1 });
});

test("what has no one output is refused", async () => {
  await expect(convert("-", "--write")).rejects.toThrow("--write needs a file");
  await expect(convert("a.yaml", "a.ts")).rejects.toThrow("Convert them apart");
});
