import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { listProviders, workspaceRoot } from "@pulumi-builders/workspace";
import { expect, test } from "vitest";

/** The files of providers' builders and SDKs that a script loads. */
function loadedBy(script: string): string[] {
  const print = "setImmediate(() => console.log(JSON.stringify(Object.keys(require.cache))))";
  const files: string[] = JSON.parse(
    execFileSync(process.execPath, ["-e", `${script}; ${print}`], { cwd: workspaceRoot, encoding: "utf8" }),
  );
  return files
    .map((file) => path.relative(workspaceRoot, file))
    .filter((file) => /^(packages|node_modules\/@pulumi)\/(?!core|pulumi)/.test(file));
}

test("importing a module loads that module only", () => {
  expect(loadedBy('require("@pulumi-builders/aws/s3")')).toEqual([
    "packages/aws/dist/s3/index.js",
    "packages/aws/dist/_sdk.js",
  ]);
});

test("using it loads the SDK's module, and not the SDK's root", () => {
  const files = loadedBy('require("@pulumi-builders/aws/s3").bucket.transform(() => {})');
  expect(files).toContain("node_modules/@pulumi/aws/s3/index.js");
  expect(files).not.toContain("node_modules/@pulumi/aws/index.js");
});

test.each(listProviders())("$name depends on core, its SDK and Pulumi alone", ({ folder, sdkName }) => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  expect(Object.keys(dependencies)).toEqual(["@pulumi-builders/core"]);
  expect(Object.keys(peerDependencies).toSorted()).toEqual([sdkName, "@pulumi/pulumi"].toSorted());
});

test.each([
  ['require("@pulumi-builders/aws").resourcesWith("tags").transform((r) => r.tags.add({ a: "1" }))', ["sqs"]],
  ['require("@pulumi-builders/aws/iam/inputs").policyStatementArgs.transform(() => {})', ["iam", "sqs"]],
])("a rule loads only the modules of the resources that it meets: %s", (rule, modules) => {
  const meet = (type: string) => `rule({ custom: true, type: "${type}", name: "r", props: {}, opts: {} })`;
  const files = loadedBy(`const rule = ${rule}; ${meet("aws:sqs/queue:Queue")}; ${meet("other:index:Thing")}`);
  const folders = files.flatMap((file) => /^packages\/aws\/dist\/([^/]+)\//.exec(file)?.[1] ?? []);
  expect([...new Set(folders)].toSorted()).toEqual(modules);
  expect(files.filter((file) => file.startsWith("node_modules") && file.endsWith(".js"))).toEqual([]);
});
