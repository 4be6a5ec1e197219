// The packed CLI on a folder, with one provider package and one SDK whose builders are generated.
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { build } from "tsup";
import { expect, test } from "vitest";
import { devDependencies } from "../../package.json";
import kubernetes from "../../packages/kubernetes/package.json";
import type { Outcome } from "../generate/compare";
import { pack, run, scratchFolder, writeTree } from "../support/project";

const project = scratchFolder("convert");
const bin = (name: string, ...args: string[]) =>
  execa(path.join(project, "node_modules/.bin", name), args, { cwd: project });
const read = (name: string) => readFileSync(path.join(project, name), "utf8");

test("a converted folder compiles, and sends the same requests", async () => {
  writeTree(project, {
    "package.json": {
      private: true,
      dependencies: {
        ...kubernetes.devDependencies,
        "@pulumi/pulumi": devDependencies["@pulumi/pulumi"],
        "@pulumi/random": "4.21.6",
        "@types/node": devDependencies["@types/node"],
        typescript: devDependencies.typescript,
      },
    },
    "tsconfig.json": {
      compilerOptions: { strict: true, skipLibCheck: true, module: "nodenext", lib: ["es2022"], types: ["node"] },
      files: ["infra/index.ts"],
    },
    "both.js": `exports.comparisons = [{
      plain: () => require("./plain/index.js").main(),
      built: () => require("./infra/index.js").main(),
    }];`,
  });
  const program = path.join(__dirname, "program");
  cpSync(program, path.join(project, "infra"), { recursive: true });
  const entry = { compare: path.join(__dirname, "../generate/compare.ts"), "plain/index": `${program}/index.ts` };
  const [tarballs] = await Promise.all([
    Promise.all(["core", "cli", "kubernetes"].map((name) => pack(`packages/${name}`, project))),
    build({
      entry,
      outDir: project,
      external: [/^@pulumi\//],
      noExternal: [/^@pulumi-builders\/\w+\/internal$/],
      config: false,
      silent: true,
    }),
  ]);
  await run(project, "npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", ...tarballs]);

  await bin("pulumi-builders", "generate", "@pulumi/random", "--out", "builders/random");
  const { stderr } = await bin("pulumi-builders", "convert", "infra", "--builders", "builders/random", "--write");
  expect(stderr.split("\n")).toEqual([
    expect.stringMatching(
      /^infra\/lib\/web.ts:\d+:\d+: core.v1.Service stays as it is: other code may change this after the call/,
    ),
    "Converted 3 calls in 2 files, leaving 1.",
  ]);
  expect(read("infra/index.ts")).toContain('import * as random from "../builders/random";');
  expect(read("infra/lib/web.ts")).toContain('import * as apps from "@pulumi-builders/kubernetes/apps/v1";');
  expect(read("infra/index.ts") + read("infra/lib/web.ts")).not.toContain('"@pulumi/kubernetes"');

  await bin("tsc");
  const outcomes = JSON.parse(await run(project, process.execPath, ["compare.js", "both.js"])) as Outcome[];
  expect(outcomes).toHaveLength(2);
  for (const { plain, built } of outcomes) {
    expect(plain.errors).toEqual([]);
    expect(JSON.stringify(plain.requests)).toContain('{"port":443}');
    expect(built).toEqual(plain);
  }
});
