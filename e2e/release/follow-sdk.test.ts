import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { fixtureSdk } from "../../tools/release/test/fixture";
import { run, scratchFolder, writeTree } from "../support/project";
import { commitAll, copyRepository, git } from "./repository";
import { borrowNxCache, linkDependencies } from "./workspace";

const scratch = scratchFolder("follow-sdk");
const clone = path.join(scratch, "clone");
const read = (file: string) => readFileSync(path.join(clone, "packages/acme", file), "utf8");
const plansFolder = path.join(clone, ".nx/version-plans");
const plans = () => readdirSync(plansFolder).map((name) => readFileSync(path.join(plansFolder, name), "utf8"));

let environment: NodeJS.ProcessEnv;
const npmRun = (script: string, ...args: string[]) => run(clone, "npm", ["run", script, "--", ...args], environment);

beforeAll(async () => {
  await copyRepository(clone, /^\.nx\//);
  linkDependencies(clone);
  const versions = path.join(scratch, "versions");
  const first = fixtureSdk("2.3.4", { resources: { Bucket: "name?: string; acl?: string;" } });
  writeTree(path.join(versions, "2.3.4"), first);
  writeTree(path.join(versions, "latest"), first);
  writeTree(path.join(versions, "2.5.1"), fixtureSdk("2.5.1", { resources: { Bucket: "name: string;" } }));
  // It installs, but has no declarations to build from.
  writeTree(path.join(versions, "2.6.0"), { "package.json": { ...first["package.json"], version: "2.6.0" } });

  mkdirSync(path.join(scratch, "bin"));
  symlinkSync(path.join(__dirname, "stand-in-npm.cjs"), path.join(scratch, "bin/npm"));
  environment = {
    ...borrowNxCache(path.join(scratch, "nx-data")),
    PATH: [path.join(scratch, "bin"), process.env.PATH].join(path.delimiter),
    REAL_PATH: process.env.PATH,
    ACME_VERSIONS: versions,
  };
});

// Each test goes on from the one before.

test("one command adds a provider", async () => {
  await npmRun("add-provider", "acme");

  expect(JSON.parse(read("package.json"))).toMatchObject({ name: "@pulumi-builders/acme", version: "2.3.0" });
  expect(read("dist/store/index.d.ts")).toContain("BucketArgsBuilder");
  expect(read("api.txt")).toContain("resource bucket: BucketArgs");
  expect(read("README.md")).toContain('store.bucket("example", (b) => {\n  b.name("example");');
  expect(read("NOTICE")).toContain("MIT");
  expect(JSON.parse(read("../../package.json")).exports).toHaveProperty(["./acme/*"]);
  expect(plans()).toEqual(["---\nacme: minor\n---\n\nFirst release.\n"]);
  await commitAll(clone, "feat: add acme");
});

test("a failed update leaves the workspace as it was, uncommitted edits included", async () => {
  writeTree(clone, { "packages/acme/package.json": read("package.json").replace("Type-safe", "Edited") });
  const state = async () => [
    await git(clone, "status", "--porcelain"),
    await git(clone, "diff"),
    read("dist/_sdk.js"),
    read("node_modules/@pulumi/acme/package.json"),
  ];
  const before = await state();

  await expect(npmRun("update-sdk", "acme", "2.6.0")).rejects.toThrow(/has no index\.d\.ts/);

  expect(await state()).toEqual(before);
});

test("an update moves the pin, the floor and the version, rebuilds, and writes the snapshot and the notes", async () => {
  await npmRun("update-sdk", "acme", "2.5.1");

  expect(JSON.parse(read("package.json"))).toMatchObject({
    version: "2.5.0",
    peerDependencies: { "@pulumi/acme": "^2.5.1" },
    devDependencies: { "@pulumi/acme": "2.5.1" },
  });
  expect(read("dist/_sdk.js")).toContain('"2.5.1"');
  expect(read("api.txt")).toContain(" name!");
  expect(plans()).toContainEqual(expect.stringMatching(/2\.5\.1 \(was 2\.3\.4\).*Removed.*acl.*Newly required.*name/s));
});

test("the check fails when the generator changes what it emits", async () => {
  await npmRun("api", "--check", "acme");
  const file = path.join(clone, "tools/generator/src/emit/declarations.ts");
  writeFileSync(file, readFileSync(file, "utf8").replace("readonly ${", "${"));

  await expect(npmRun("api", "--check", "acme")).rejects.toThrow("acme: the snapshot is stale");
});
