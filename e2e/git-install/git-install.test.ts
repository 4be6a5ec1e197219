import { chmodSync, existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { listProviders } from "@pulumi-builders/workspace";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { copyRepository } from "../release/repository";
import { run, scratchFolder, workspaceRoot, writeTree } from "../support/project";

const scratch = scratchFolder("git-install");
const repository = path.join(scratch, "repository");
const project = path.join(scratch, "project");
const providers = listProviders();

const environment = {
  PATH: [path.join(scratch, "bin"), process.env.PATH].join(path.delimiter),
  npm_config_audit: "false",
};
const install = (spec: string) => run(project, "npm", ["install", spec], environment);
const command = (...args: string[]) => run(project, path.join(project, "node_modules/.bin/pulumi-builders"), args);

const program = `
import * as pulumi from "@pulumi/pulumi";
import * as vpc from "pulumi-builders/alicloud/vpc";
import { BuilderError, type Block } from "pulumi-builders/aws";
import * as s3 from "pulumi-builders/aws/s3";
import * as resources from "pulumi-builders/azure-native/resources";
import * as core from "pulumi-builders/core";
import * as k8s from "pulumi-builders/kubernetes/core/v1";
import type { ObjectMetaArgsBuilder } from "pulumi-builders/kubernetes/meta/v1/inputs";
import { restricted } from "pulumi-builders/kubernetes/pod-security";

const named: Block<ObjectMetaArgsBuilder> = (m) => m.name("web");

function newResource({ type, inputs }: pulumi.runtime.MockResourceArgs) {
  console.log(JSON.stringify([type, inputs]));
  return { id: "id", state: {} };
}

void pulumi.runtime.setMocks({ newResource, call: () => ({}) }).then(() => {
  core.enforce(restricted);
  const bucket: import("@pulumi/aws/s3").Bucket = s3.bucket("logs", (b) => b.bucketPrefix("logs-"));
  vpc.network("main", (n) => n.vpcName("main"));
  resources.resourceGroup("main", (g) => g.resourceGroupName("main"));
  k8s.namespace("web", (n) => n.metadata(named));
  // @ts-expect-error A prefix is a string.
  s3.bucketArgs((b) => b.bucketPrefix(1));
  if (core.BuilderError !== BuilderError) throw new Error("There are two copies of core.");
});
`;

beforeAll(async () => {
  await copyRepository(repository);
  writeTree(project, {
    "package.json": {
      name: "project",
      private: true,
      dependencies: Object.fromEntries(providers.map(({ sdkName, sdkVersion }) => [sdkName, sdkVersion])),
    },
    "tsconfig.json": {
      compilerOptions: { strict: true, module: "nodenext", target: "es2022", skipLibCheck: true, types: ["node"] },
      files: ["index.ts"],
    },
    "index.ts": program,
    // npm 12 installs from git only with the setting that the manual gives.
    ".npmrc": /allow-git=\w+/.exec(readFileSync(path.join(workspaceRoot, "docs/versions.md"), "utf8"))![0],
  });
  // Some SDKs' install scripts have the Pulumi CLI download a plugin, and `--ignore-scripts` would skip our build too.
  writeTree(scratch, { "bin/pulumi": "#!/bin/sh\n" });
  chmodSync(path.join(scratch, "bin/pulumi"), 0o755);
  await install(`git+${pathToFileURL(repository)}`);
});

test("a program that uses every provider compiles and runs", async () => {
  await run(project, path.join(workspaceRoot, "node_modules/.bin/tsc"), []);
  const lines = (await run(project, "node", ["index.js"])).split("\n");

  expect(Object.fromEntries(lines.map((line) => JSON.parse(line)))).toEqual({
    "aws:s3/bucket:Bucket": { bucketPrefix: "logs-" },
    "alicloud:vpc/network:Network": { vpcName: "main" },
    "azure-native:resources:ResourceGroup": { resourceGroupName: "main" },
    "kubernetes:core/v1:Namespace": { apiVersion: "v1", kind: "Namespace", metadata: { name: "web" } },
  });
});

test.each(["Node10", "NodeNext", "Bundler"] as const)("types resolve under moduleResolution %s", (kind) => {
  const resolve = (specifier: string) =>
    ts.resolveModuleName(
      specifier,
      path.join(project, "index.ts"),
      { moduleResolution: ts.ModuleResolutionKind[kind] },
      ts.sys,
    ).resolvedModule?.resolvedFileName;

  expect(resolve("pulumi-builders/core")).toMatch(/core\/dist\/index\.d\.ts$/);
  expect(resolve("pulumi-builders/kubernetes/pod-security")).toMatch(/dist\/pod-security\/index\.d\.ts$/);
  for (const { name } of providers) {
    expect(resolve(`pulumi-builders/${name}`)).toContain(`packages/${name}/dist/index.d.ts`);
    expect(resolve(`pulumi-builders/${name}/inputs`)).toContain(`packages/${name}/dist/inputs/index.d.ts`);
  }
});

test("the command generates builders that compile and run, by their path and as a `file:` dependency", async () => {
  await command("generate", "@pulumi/kubernetes", "--modules", "rbac", "--out", "builders", "--docs", "reference");
  await install("./builders");
  writeTree(project, {
    "generated.ts": `import { BuilderError } from "pulumi-builders/core";
      import { subjectArgs } from "./builders/rbac/v1/inputs";
      import { roleRefArgs } from "kubernetes-builders/rbac/v1/inputs";
      console.log(JSON.stringify(subjectArgs((s) => s.kind("User").name("ci"))));
      try {
        // @ts-expect-error It has no name.
        roleRefArgs((r) => r.kind("Role"));
      } catch (error) {
        console.log(error instanceof BuilderError);
      }`,
  });
  const options = "--ignoreConfig --strict --skipLibCheck --module nodenext --types node".split(" ");
  await run(project, path.join(workspaceRoot, "node_modules/.bin/tsc"), [...options, "generated.ts"]);

  expect(await run(project, "node", ["generated.js"])).toBe('{"kind":"User","name":"ci"}\ntrue');
  expect(existsSync(path.join(project, "reference/index.html"))).toBe(true);
});

test("the command converts to those builders", async () => {
  const plain = `import * as k8s from "@pulumi/kubernetes";\nnew k8s.rbac.v1.Role("ci", { metadata: { name: "ci" } });\n`;
  writeTree(project, { "plain.ts": plain });
  expect(await command("convert", "plain.ts", "--builders", "builders")).toContain('"kubernetes-builders/rbac/v1"');
});

test("neither the git install nor generated builders go into an inline function's code", async () => {
  const manifest = JSON.parse(readFileSync(path.join(project, "package.json"), "utf8"));
  expect(Object.keys(manifest.dependencies)).toEqual(
    expect.arrayContaining(["pulumi-builders", "kubernetes-builders"]),
  );
  // A package that does go in, as a control.
  const paths = 'require("@pulumi/pulumi").runtime.computeCodePaths({ extraIncludePackages: ["fastest-levenshtein"] })';
  const printed = () => run(project, "node", ["--eval", `${paths}.then((found) => console.log(...found.keys()))`]);

  // npm's record of the install hides the "pulumi" key from the SDK, so with npm the docs advise dev dependencies.
  const { "pulumi-builders": git, "kubernetes-builders": generated, ...dependencies } = manifest.dependencies;
  const devDependencies = { "pulumi-builders": git, "kubernetes-builders": generated };
  writeTree(project, { "package.json": { ...manifest, dependencies, devDependencies } });
  expect(await printed()).toBe("node_modules/fastest-levenshtein");

  writeTree(project, { "package.json": manifest });
  rmSync(path.join(project, "node_modules/.package-lock.json"));
  expect(await printed()).toBe("node_modules/fastest-levenshtein");
});

test("the workspace's sources and tools stay out of the project", () => {
  const installed = path.join(project, "node_modules/pulumi-builders");
  expect(readdirSync(path.join(installed, "packages/aws"))).not.toContain("api.txt");
  for (const folder of ["tools", "packages/core/src", "../nx"])
    expect(existsSync(path.join(installed, folder))).toBe(false);
});

test("an install in the workspace builds nothing", async () => {
  // With no node_modules there, a build would fail.
  await run(repository, "npm", ["run", "prepare"]);
  expect(existsSync(path.join(repository, "packages/core/dist"))).toBe(false);
});
