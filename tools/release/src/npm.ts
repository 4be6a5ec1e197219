import { writeFileSync } from "node:fs";
import path from "node:path";
import { readJsonFile } from "@nx/devkit";
import { workspaceRoot } from "@pulumi-builders/workspace";
import spawn from "cross-spawn";
import semver from "semver";
import { ReleaseError } from "./error";
import { run } from "./run";

export interface SdkManifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly pulumi?: { readonly resource?: boolean };
}

/** The registry's manifest for a package, or for one version of it, if it has one. */
export function view<Manifest extends object>(spec: string): Manifest | undefined {
  const { status, stdout, stderr } = spawn.sync("npm", ["view", spec, "--json"], {
    cwd: workspaceRoot,
    encoding: "utf8",
  });
  // npm 12 answers with an array even for one version.
  const [answer] = [JSON.parse(stdout || "[]")].flat() as (Manifest & { error?: { code?: string } })[];
  if (status === 0) return answer;
  if (answer?.error?.code === "E404") return undefined;
  throw new ReleaseError(`npm could not look up ${spec}.\n${stderr}`);
}

/** The registry's manifest for an exact version or a dist-tag of an SDK. */
export function lookUpSdk(name: string, version: string): SdkManifest {
  if (!semver.valid(version) && semver.validRange(version) !== null) {
    throw new ReleaseError(`"${version}" is a range. Give an exact version of ${name}, or none for the latest.`);
  }
  const manifest = view<SdkManifest>(`${name}@${version}`);
  if (manifest === undefined) throw new ReleaseError(`The registry has no ${name}@${version}.`);
  if (manifest.pulumi?.resource !== true) {
    throw new ReleaseError(
      `${name} is not a Pulumi provider SDK: its package.json has no "pulumi": { "resource": true }.`,
    );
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
