import { writeFileSync } from "node:fs";
import path from "node:path";
import { getProjects, readJson, updateJson, writeJson, type GeneratorCallback, type Tree } from "@nx/devkit";
import { readSdk } from "@pulumi-builders/generator";
import { readProvider } from "@pulumi-builders/workspace";
import { describeApi } from "../api/describe";
import { writeSnapshot } from "../api/store";
import { checkpoint } from "../checkpoint";
import { ReleaseError } from "../error";
import { build, install, lookUpSdk } from "../npm";
import { plansFolder, writePlan } from "../versions/plan";
import { providerManifest, withProviderExports, type RootManifest } from "./manifest";
import { notice, readme } from "./texts";

interface Options {
  readonly sdk: string;
  readonly sdkVersion: string;
}

export default function addProvider(tree: Tree, options: Options): GeneratorCallback {
  const [, scope = "@pulumi", name] = /^(?:(@[\w.-]+)\/)?([a-z][a-z\d-]*)$/.exec(options.sdk) ?? [];
  if (name === undefined) {
    throw new ReleaseError(`"${options.sdk}" is not an SDK's name, such as random or @pulumiverse/time.`);
  }
  if (getProjects(tree).has(name)) throw new ReleaseError(`The workspace already has a project "${name}".`);
  const sdkName = `${scope}/${name}`;
  const { version: sdkVersion, license } = lookUpSdk(sdkName, options.sdkVersion);
  if (license === undefined)
    throw new ReleaseError(`${sdkName} names no license, and builders carry its documentation.`);

  const packageName = `@pulumi-builders/${name}`;
  const root = `packages/${name}`;
  const folder = path.join(tree.root, root);
  const attempt = checkpoint([folder, path.join(tree.root, "package.json"), plansFolder]);

  const core = readJson(tree, "packages/core/package.json");
  writeJson(tree, `${root}/package.json`, providerManifest({ name, sdkName, sdkVersion }, core));
  tree.write(`${root}/LICENSE`, tree.read("LICENSE")!);
  tree.write(`${root}/NOTICE`, notice(packageName, sdkName, license));
  updateJson<RootManifest>(tree, "package.json", (manifest) => withProviderExports(manifest, name));

  // The rest is made from the SDK, which npm can install only when Nx has written the files above.
  return () =>
    attempt(() => {
      install();
      build(name);
      const sdk = readSdk(readProvider(folder)!.sdkFolder);
      writeSnapshot(folder, describeApi(sdk));
      writeFileSync(path.join(folder, "README.md"), readme(packageName, sdk));
      writePlan(name, "minor", "First release.\n");
      console.log(`Added ${packageName} for ${sdkName} ${sdkVersion}. The next \`nx release\` publishes it.`);
    });
}
