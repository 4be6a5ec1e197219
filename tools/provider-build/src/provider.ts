import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

/** A provider package of this workspace. */
export interface Provider {
  /** `aws` */
  readonly name: string;
  readonly folder: string;
  /** `@pulumi/aws` */
  readonly sdkName: string;
  readonly sdkFolder: string;
}

export const workspaceRoot: string = path.resolve(__dirname, "../../..");

/** A provider's SDK is its one peer besides `@pulumi/pulumi`. */
export function readProvider(folder: string): Provider | undefined {
  const manifest = path.resolve(folder, "package.json");
  if (!existsSync(manifest)) return undefined;
  const { peerDependencies = {} } = JSON.parse(readFileSync(manifest, "utf8")) as { peerDependencies?: object };
  const sdkName = Object.keys(peerDependencies).find((name) => name !== "@pulumi/pulumi");
  if (sdkName === undefined) return undefined;
  const sdkFolder = path.dirname(createRequire(manifest).resolve(`${sdkName}/package.json`));
  return { name: path.basename(path.dirname(manifest)), folder: path.dirname(manifest), sdkName, sdkFolder };
}

export function listProviders(): Provider[] {
  const packages = path.join(workspaceRoot, "packages");
  return readdirSync(packages).flatMap((name) => readProvider(path.join(packages, name)) ?? []);
}
