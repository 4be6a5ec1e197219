// The packed CLI on published SDKs that the workspace doesn't have. GENERATE_SDKS=random,docker runs only those.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { build } from "tsup";
import { beforeAll, describe, expect, test } from "vitest";
import { dependencies as own, devDependencies } from "../../package.json";
import { pack, run, scratchFolder, workspaceRoot, writeTree } from "../support/project";
import type { Outcome } from "./compare";

interface Sdk {
  /** Its name in the project, and the version or alias to install. */
  readonly dependency: readonly [name: string, version: string];
  readonly flags?: readonly string[];
  /** Its program imports the builders as a `file:` dependency, not by their path. */
  readonly asDependency?: boolean;
  readonly creates: string;
  readonly comparisons?: number;
}

const sdks: Record<string, Sdk> = {
  random: { dependency: ["@pulumi/random", "4.21.6"], creates: "random:index/randomShuffle:RandomShuffle" },
  docker: { dependency: ["@pulumi/docker", "5.2.0"], asDependency: true, creates: "docker:index/container:Container" },
  awsx: { dependency: ["@pulumi/awsx", "3.9.0"], creates: "awsx:ecs:FargateService" },
  gcp: { dependency: ["@pulumi/gcp", "10.1.0"], creates: "gcp:storage/bucket:Bucket" },
  "aws-native": { dependency: ["@pulumi/aws-native", "1.79.0"], creates: "aws-native:s3:Bucket" },
  "azure-native": {
    dependency: ["azure-native-v1", "npm:@pulumi/azure-native@1.104.0"],
    flags: ["--modules", "hybridcontainerservice"],
    creates: "azure-native:hybridcontainerservice:agentPool",
    // The 48 overloads of pulumi-kotlin's page for AgentPoolArgsBuilder, and their `null`s.
    comparisons: 49,
  },
};

const chosen = process.env["GENERATE_SDKS"]?.split(",") ?? Object.keys(sdks);
const stranger = chosen.find((name) => !(name in sdks));
if (stranger !== undefined) throw new Error(`GENERATE_SDKS: "${stranger}" is none of ${Object.keys(sdks).join(", ")}.`);

const project = scratchFolder("generate");
const install = (...packages: string[]) =>
  run(project, "npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", ...packages]);
const bin = (name: string, ...args: string[]) => run(project, path.join(project, "node_modules/.bin", name), args);

beforeAll(async () => {
  const dependencies = {
    "@pulumi/pulumi": devDependencies["@pulumi/pulumi"],
    "@types/node": devDependencies["@types/node"],
    typescript: own.typescript,
    ...Object.fromEntries(chosen.map((name) => sdks[name]!.dependency)),
  };
  writeTree(project, { "package.json": { private: true, dependencies } });
  await install(...(await Promise.all([pack("packages/core", project), pack("packages/cli", project)])));
  cpSync(path.join(__dirname, "programs"), project, { recursive: true });
  await build({
    entry: { compare: path.join(__dirname, "compare.ts") },
    outDir: project,
    external: [/^@pulumi\//],
    noExternal: [/^@pulumi-builders\/\w+\/internal$/],
    config: false,
    silent: true,
  });
});

describe.each(chosen)("%s", (name) => {
  const { dependency, flags = [], asDependency, creates, comparisons = 1 } = sdks[name]!;
  const out = `./builders/${name}`;

  test("generates, at the installed version", async () => {
    const report = await bin("pulumi-builders", "generate", dependency[0], "--out", out, ...flags);
    expect(report).toMatch(new RegExp(`^@pulumi/${name} v?${dependency[1].split("@").at(-1)}: \\d+ modules?, `));
    if (asDependency) await install(out);
  });

  test("every generated declaration compiles, and so does a program", async () => {
    const compilerOptions = {
      strict: true,
      skipLibCheck: false,
      module: "nodenext",
      target: "es2020",
      types: ["node"],
    };
    writeTree(project, { "tsconfig.json": { compilerOptions, include: [`${name}.ts`, `${out}/**/*.d.ts`] } });
    expect(await bin("tsc")).toBe("");
  });

  test("builders send the plain SDK's whole request, in an update and in a preview", async () => {
    const outcomes = JSON.parse(await run(project, process.execPath, ["compare.js", `${name}.js`])) as Outcome[];
    expect(new Set(outcomes.map(({ title }) => title)).size).toBe(comparisons);
    for (const { title, plain, built } of outcomes) {
      expect.soft(plain.errors, title).toEqual([]);
      expect.soft(plain.requests, title).toContainEqual(expect.objectContaining({ type: creates }));
      expect.soft(built, title).toEqual(plain);
    }
  });
});

test.runIf(chosen.includes("random"))("--docs writes a site with its assets and examples in builder form", async () => {
  await bin("pulumi-builders", "generate", "@pulumi/random", "--out", "builders/random", "--docs", "reference");
  const site = path.join(project, "reference");
  const start = readFileSync(path.join(site, "index.html"), "utf8");
  const assets = [...start.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, file]) => file!);
  expect(assets.map((file) => path.extname(file))).toEqual(expect.arrayContaining([".js", ".css"]));
  for (const file of assets) expect(readFileSync(path.join(site, file), "utf8")).not.toBe("");

  const page = readdirSync(site, { recursive: true, encoding: "utf8" }).find((file) => /randomShuffle/i.test(file))!;
  const text = readFileSync(path.join(site, page), "utf8").replaceAll(/<[^>]+>/g, "");
  expect(text).toContain("./builders/random");
  expect(text).not.toContain("new random.RandomShuffle");
});

test.runIf(chosen.includes("random"))("the manual's program compiles", async () => {
  const manual = readFileSync(path.join(workspaceRoot, "docs/other-sdks.md"), "utf8");
  writeTree(project, { "manual.ts": /^```js\n(.*?)^```/ms.exec(manual)![1]! });
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext".split(" ");
  expect(await bin("tsc", ...options, "manual.ts")).toBe("");
});
