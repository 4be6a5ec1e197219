import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { listProviders } from "@pulumi-builders/workspace";
import semver from "semver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { run, scratchFolder, workspaceRoot, writeTree } from "../support/project";
import { startRegistry, type Registry } from "./registry";
import { commitAll, copyRepository, git, gitEnvironment } from "./repository";
import { borrowNxCache, linkDependencies } from "./workspace";

const scratch = scratchFolder("release");
const clone = path.join(scratch, "clone");
const origin = path.join(scratch, "origin.git");
const providers = listProviders();
const projects = readdirSync(path.join(workspaceRoot, "packages"));
const folderOf = (project: string) => `packages/${project}`;
const read = (file: string) => readFileSync(path.join(clone, file), "utf8");
const versionOf = (project: string): string => JSON.parse(read(`${folderOf(project)}/package.json`)).version;

let registry: Registry;
let environment: NodeJS.ProcessEnv;

const nx = (...args: string[]) => run(clone, path.join(clone, "node_modules/.bin/nx"), args, environment);
const release = (...args: string[]) => run(clone, "npm", ["run", "release", "--", ...args], environment);
const tagsAtHead = async (repository = origin) =>
  (await git(repository, "tag", "--points-at", "HEAD")).split("\n").toSorted();
const pushed = () => git(origin, "show-ref");
const published = async () =>
  Object.fromEntries(
    await Promise.all(projects.map(async (p) => [p, await registry.versions(`@pulumi-builders/${p}`)])),
  );

async function plan(bumps: Record<string, string>, notes: string) {
  const frontMatter = Object.entries(bumps).map(([project, bump]) => `${project}: ${bump}\n`);
  writeTree(clone, { ".nx/version-plans/plan.md": `---\n${frontMatter.join("")}---\n\n${notes}\n` });
  await commitAll(clone, "chore: plan a release");
  await git(clone, "push", "origin", "main");
}

/** What a workflow's next run starts from: a commit of the origin, and only the origin's tags. */
async function checkOutAfresh(commit = "origin/main") {
  await git(clone, "fetch", "--prune", "--prune-tags", "origin");
  await git(clone, "reset", "--hard", commit);
}

beforeAll(async () => {
  registry = await startRegistry(path.join(scratch, "registry"));
  // As if nothing had ever been released.
  await copyRepository(clone, /(^|\/)CHANGELOG\.md$|^\.nx\//);
  await git(scratch, "clone", "--bare", clone, origin);
  await git(clone, "remote", "add", "origin", origin);
  linkDependencies(clone);
  environment = { ...gitEnvironment, ...registry.environment, ...borrowNxCache(path.join(scratch, "nx-data")) };
});

afterAll(() => registry?.stop());

// Each test goes on from the one before.

test("packages that the registry has never had are refused, and nothing is published or pushed", async () => {
  await plan(Object.fromEntries(projects.map((project) => [project, "minor"])), "First release.");
  const before = [await pushed(), await published()];

  await expect(release()).rejects.toThrow(/has no @pulumi-builders\/core, .* trusted publishing can't create/);

  expect([await pushed(), await published()]).toEqual(before);
});

test("the first release publishes and tags every package", async () => {
  const expected = {
    ...Object.fromEntries(projects.map((project) => [project, versionOf(project)])),
    ...Object.fromEntries(providers.map(({ name, sdkVersion }) => [name, sdkVersion.replace(/\d+$/, "0")])),
  };

  await release("--new-packages");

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

  await run(project, "npm", ["install", "@pulumi-builders/aws", "--ignore-scripts", "--no-audit"]);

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

  await release("--repository", "git+https://example.com/builders.git");

  expect(await registry.manifest("@pulumi-builders/kubernetes", next)).toMatchObject({
    gitHead: await git(origin, "rev-parse", "HEAD^"),
    repository: { type: "git", url: "git+https://example.com/builders.git" },
  });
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

describe("a release that fails part-way", () => {
  let source: string;
  let next: Record<string, string>;

  test("pushes nothing, and has published only what the rest needs", async () => {
    const npm = `#!/bin/sh\ncase "$*" in publish*/alicloud*) exit 1 ;; esac\nexec ${await run(clone, "which", ["npm"])} "$@"\n`;
    writeTree(scratch, { "bin/npm": npm });
    chmodSync(path.join(scratch, "bin/npm"), 0o755);
    const PATH = [path.join(scratch, "bin"), process.env.PATH].join(path.delimiter);
    await plan({ alicloud: "patch", core: "patch" }, "Mends something.");
    source = await git(clone, "rev-parse", "HEAD");
    next = Object.fromEntries(["alicloud", "core"].map((name) => [name, semver.inc(versionOf(name), "patch")!]));
    const [refs, before] = [await pushed(), await published()];

    await expect(run(clone, "npm", ["run", "release"], { ...environment, PATH })).rejects.toThrow(
      /npm publish --workspace @pulumi-builders\/alicloud .* failed/,
    );

    expect(await pushed()).toBe(refs);
    expect(await published()).toEqual({ ...before, core: [...before.core, next.core] });
  });

  test("is not finished from a later commit, whose changes the published package lacks", async () => {
    await checkOutAfresh();
    writeTree(clone, { "packages/core/later.md": "" });
    await commitAll(clone, "docs: add a page");
    await git(clone, "push", "origin", "main");
    const before = [await pushed(), await published()];

    await expect(release()).rejects.toThrow(`core@${next.core} is already published, from commit ${source}`);

    expect([await pushed(), await published()]).toEqual(before);
  });

  test("is finished from its own commit, and merged into the branch that has moved on", async () => {
    await checkOutAfresh(source);

    await release();

    expect((await published()).alicloud).toContain(next.alicloud);
    expect(await git(origin, "tag", "--merged", "main")).toContain(`core@${next.core}`);
    expect(await git(origin, "rev-parse", `alicloud@${next.alicloud}^`)).toBe(source);
    expect(await git(origin, "ls-tree", "--name-only", "main", "packages/core/")).toContain("later.md");
  });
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

  expect(await tagsAtHead(clone)).toEqual([`core@${next}`]);
  expect(await git(clone, "show", "--name-only", "--format=")).not.toMatch(/^(packages\/(?!core\/)|tools\/)/m);
});
