import { writeFileSync } from "node:fs";
import path from "node:path";
import { readJsonFile } from "@nx/devkit";
import { workspaceRoot } from "@pulumi-builders/workspace";
import spawn from "cross-spawn";
import semver from "semver";
import { ReleaseError } from "./error";

export interface SdkManifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly pulumi?: unknown;
}

/** The registry's manifest for an exact version or a dist-tag of an SDK. */
export function lookUpSdk(name: string, version: string): SdkManifest {
  if (!semver.valid(version) && semver.validRange(version) !== null) {
    throw new ReleaseError(`"${version}" is a range. Give an exact version of ${name}, or none for the latest.`);
  }
  const { status, stdout, stderr } = spawn.sync("npm", ["view", `${name}@${version}`, "--json"], {
    cwd: workspaceRoot,
    encoding: "utf8",
  });
  if (status !== 0 || stdout === "") throw new ReleaseError(`npm could not find ${name}@${version}.\n${stderr}`);
  const manifest = JSON.parse(stdout) as SdkManifest;
  if (manifest.pulumi === undefined) {
    throw new ReleaseError(`${name} is not a Pulumi provider SDK: its package.json has no "pulumi" entry.`);
  }
  if (semver.prerelease(manifest.version)) {
    throw new ReleaseError(`${name}@${manifest.version} is a prerelease. Providers follow stable versions only.`);
  }
  return manifest;
}

export const lockfile: string = path.join(workspaceRoot, "package-lock.json");

/** Lets the next install put another version at the root, where tests and examples look. npm would nest it otherwise. */
export function unlock(name: string): void {
  const lock = readJsonFile<{ packages: Record<string, unknown> }>(lockfile);
  delete lock.packages[`node_modules/${name}`];
  writeFileSync(lockfile, `${JSON.stringify(lock, undefined, 2)}\n`);
}

/** Brings the lockfile and node_modules in line with the manifests. An SDK's scripts would download its plugin. */
export function install(): void {
  run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

export function build(project: string): void {
  run("nx", ["build", project]);
}

function run(command: string, args: readonly string[]): void {
  const { status } = spawn.sync(command, args, { cwd: workspaceRoot, stdio: "inherit" });
  if (status !== 0) throw new ReleaseError(`\`${command} ${args.join(" ")}\` failed.`);
}
