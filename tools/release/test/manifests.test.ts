import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/workspace";
import { expect, test } from "vitest";

const packages = readdirSync(path.join(workspaceRoot, "packages")).map((name) => `packages/${name}`);
const manifestIn = (folder: string) =>
  JSON.parse(readFileSync(path.join(workspaceRoot, folder, "package.json"), "utf8"));

// Pulumi leaves a package with this key out of a function's code, and looks for a plugin only if `resource` is true.
test.each([".", ...packages])("%s is marked as needed only to deploy, and as having no plugin", (folder) => {
  expect(manifestIn(folder).pulumi).toEqual({ resource: false });
});

// A git install brings only the root package's dependencies.
test.each(packages)("the root package repeats the dependencies of %s", (folder) => {
  const root = manifestIn(".");
  for (const [name, range] of Object.entries(manifestIn(folder).dependencies ?? {})) {
    const own = packages.find((other) => manifestIn(other).name === name);
    expect(root.dependencies).toHaveProperty([name], own === undefined ? range : `file:${own}`);
    if (own !== undefined) expect(root.files).toContain(`${own}/package.json`);
  }
});

test.each(packages.filter((folder) => manifestIn(folder).exports))("a git install can import %s", (folder) => {
  const { exports, typesVersions } = manifestIn(".");
  const [name, types] = [path.basename(folder), `./${folder}/dist/index.d.ts`];
  expect(exports[`./${name}`]).toEqual({ types, default: `./${folder}/dist/index.js` });
  expect(typesVersions["*"][name]).toEqual([types]);
});
