import { readdirSync } from "node:fs";
import path from "node:path";
import { readJsonFile } from "@nx/devkit";
import { workspaceRoot } from "@pulumi-builders/workspace";
import { git } from "../run";

/** A package in the release commit. */
export interface Tagged {
  readonly name: string;
  readonly version: string;
  /** `aws@7.48.1` */
  readonly tag: string;
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly dependencies?: object;
  readonly peerDependencies?: object;
  readonly nx: { readonly name: string };
}

/** The packages whose version is tagged at HEAD, each after those that it needs. */
export function taggedPackages(): Tagged[] {
  const folder = path.join(workspaceRoot, "packages");
  const manifests = readdirSync(folder).map((name) => readJsonFile<Manifest>(path.join(folder, name, "package.json")));
  const withNeeded = (manifest: Manifest): Manifest[] => {
    const needs = { ...manifest.dependencies, ...manifest.peerDependencies };
    return [...manifests.filter(({ name }) => name in needs).flatMap(withNeeded), manifest];
  };
  const tags = git("tag", "--points-at", "HEAD").split("\n");
  return [...new Set(manifests.flatMap(withNeeded))]
    .map(({ name, version, nx }) => ({ name, version, tag: `${nx.name}@${version}` }))
    .filter(({ tag }) => tags.includes(tag));
}
