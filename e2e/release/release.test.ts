import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { listProviders } from "@pulumi-builders/workspace";
import semver from "semver";
import { afterAll, beforeAll, expect, test } from "vitest";
import { run, scratchFolder, writeTree } from "../support/project";
import { startRegistry, type Registry } from "./registry";
import { commitAll, copyRepository, git, gitEnvironment } from "./repository";
import { borrowNxCache, linkDependencies } from "./workspace";

const scratch = scratchFolder("release");
const clone = path.join(scratch, "clone");
const providers = listProviders();
const projects = ["core", "cli", ...providers.map(({ name }) => name)];
const folderOf = (project: string) => `packages/${project}`;
const read = (file: string) => readFileSync(path.join(clone, file), "utf8");
const versionOf = (project: string): string => JSON.parse(read(`${folderOf(project)}/package.json`)).version;

let registry: Registry;
let environment: NodeJS.ProcessEnv;

const nx = (...args: string[]) => run(clone, path.join(clone, "node_modules/.bin/nx"), args, environment);
const tagsAtHead = async () => (await git(clone, "tag", "--points-at", "HEAD")).split("\n").toSorted();
const published = async () =>
  Object.fromEntries(
    await Promise.all(projects.map(async (p) => [p, await registry.versions(`@pulumi-builders/${p}`)])),
  );

async function plan(bumps: Record<string, string>, notes: string) {
  const frontMatter = Object.entries(bumps).map(([project, bump]) => `${project}: ${bump}\n`);
  writeTree(clone, { ".nx/version-plans/plan.md": `---\n${frontMatter.join("")}---\n\n${notes}\n` });
  await commitAll(clone, "chore: plan a release");
}

beforeAll(async () => {
  registry = await startRegistry(path.join(scratch, "registry"));
  // As if nothing had ever been released.
  await copyRepository(clone, /(^|\/)CHANGELOG\.md$|^\.nx\//);
  linkDependencies(clone);
  environment = { ...gitEnvironment, ...registry.environment, ...borrowNxCache(path.join(scratch, "nx-data")) };
});

afterAll(() => registry?.stop());

// Each test goes on from the one before.

test("the first release tags and publishes every package", async () => {
  const expected = {
    core: versionOf("core"),
    cli: versionOf("cli"),
    ...Object.fromEntries(providers.map(({ name, sdkVersion }) => [name, sdkVersion.replace(/\d+$/, "0")])),
  };
  await plan(Object.fromEntries(projects.map((project) => [project, "minor"])), "First release.");

  await nx("release", "--yes");

  expect(await published()).toEqual(Object.fromEntries(projects.map((project) => [project, [expected[project]]])));
  expect(await tagsAtHead()).toEqual(projects.map((project) => `${project}@${expected[project]}`).toSorted());
  for (const project of projects) expect(read(`${folderOf(project)}/CHANGELOG.md`)).toContain("First release.");
  expect(await git(clone, "status", "--porcelain")).toBe("");
});

test("installing one provider brings no other, and it works", async () => {
  const project = path.join(scratch, "project");
  writeTree(project, {
    "package.json": { name: "project", private: true },
    // The SDK and the other dependencies come from the user's usual registry.
    ".npmrc": `@pulumi-builders:registry=${registry.url}`,
    "index.js": `
      const pulumi = require("@pulumi/pulumi");
      const newResource = ({ type, inputs }) => (console.log(JSON.stringify({ type, inputs })), { id: "id", state: {} });
      pulumi.runtime.setMocks({ newResource, call: () => ({}) }).then(() => {
        require("@pulumi-builders/aws/s3").bucket("logs", (b) => b.bucketPrefix("logs-"));
      });`,
  });

  await run(project, "npm", ["install", "@pulumi-builders/aws", "--prefer-offline", "--ignore-scripts", "--no-audit"]);

  const installed = (folder: string) => readdirSync(path.join(project, "node_modules", folder));
  expect(installed("@pulumi-builders")).toEqual(["aws", "core"]);
  expect(installed("@pulumi")).toEqual(["aws", "pulumi"]);
  expect(installed("@pulumi-builders/aws")).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "NOTICE",
    "README.md",
    "dist",
    "package.json",
  ]);
  expect(JSON.parse(await run(project, "node", ["index.js"]))).toEqual({
    type: "aws:s3/bucket:Bucket",
    inputs: { bucketPrefix: "logs-" },
  });
});

test("a change in one provider bumps its patch, and tags and publishes it alone", async () => {
  const before = await published();
  const next = semver.inc(versionOf("kubernetes"), "patch")!;
  appendFileSync(path.join(clone, "packages/kubernetes/README.md"), "\nOne more line.\n");
  // The minor is the SDK's, whatever the plan asks for.
  await plan({ kubernetes: "minor" }, "Says more in the README.");

  await nx("release", "--yes");

  expect(await published()).toEqual({ ...before, kubernetes: [...before.kubernetes, next] });
  expect(await tagsAtHead()).toEqual([`kubernetes@${next}`]);
  expect((await git(clone, "show", "--name-only", "--format=")).split("\n")).toEqual([
    ".nx/version-plans/plan.md",
    "package-lock.json",
    "packages/kubernetes/CHANGELOG.md",
    "packages/kubernetes/package.json",
  ]);
  expect(read("packages/kubernetes/CHANGELOG.md")).toMatch(new RegExp(`^## ${next} .*Says more.*First release`, "s"));
});

test("npm publish builds an unbuilt package first, and publishes nothing if that fails", async () => {
  const folder = path.join(clone, "packages/kubernetes");
  const manifest = JSON.parse(read("packages/kubernetes/package.json"));
  const version = semver.inc(manifest.version, "patch");
  const publish = (build: string) => {
    writeTree(folder, { "package.json": { ...manifest, version, scripts: { ...manifest.scripts, build } } });
    return run(folder, "npm", ["publish", "--json", "--registry", registry.url], environment);
  };
  const before = await published();
  rmSync(path.join(folder, "dist"), { recursive: true });

  await expect(publish("exit 1")).rejects.toThrow(/kubernetes:build/);
  expect(await published()).toEqual(before);

  expect(await publish(manifest.scripts.build)).toContain('"path": "dist/apps/v1/index.js"');
  expect(await published()).toEqual({ ...before, kubernetes: [...before.kubernetes, version] });
});

test("core follows semver, and its release bumps nothing that depends on it", async () => {
  const next = semver.inc(versionOf("core"), "minor");
  await plan({ core: "minor" }, "Adds something.");

  await nx("release", "--skip-publish");

  expect(await tagsAtHead()).toEqual([`core@${next}`]);
  expect(await git(clone, "show", "--name-only", "--format=")).not.toMatch(/^(packages\/(?!core\/)|tools\/)/m);
});
