// The example as a user would copy it: out of the checkout, with its own package.json, on packed tarballs.
import { cpSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { pack, run, scratchFolder, workspaceRoot } from "../support/project";

const project = scratchFolder("company-rules");
const packages = ["core", "aws", "azure-native", "kubernetes", "testing", "cli"];

beforeAll(async () => {
  cpSync(path.join(workspaceRoot, "examples/company-rules"), project, { recursive: true });
  const tarballs = await Promise.all(packages.map((name) => pack(`packages/${name}`, project)));
  await run(project, "npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", ...tarballs]);
});

test("its tests pass", async () => {
  expect(await run(project, "npm", ["test"], { NO_COLOR: "1" })).toContain("5 passed (5)");
});

test("render prints its resources under the rules", async () => {
  const output = await run(project, "npx", ["pulumi-builders", "render"]);
  expect(output.match(/^\+ .*/gm)).toEqual([
    "+ aws:s3/bucket:Bucket assets",
    "+ aws:s3/bucketPolicy:BucketPolicy assets",
    "+ azure-native:resources:ResourceGroup analytics",
    "+ vendor:index:Shop shop",
    "+ aws:ec2/securityGroup:SecurityGroup shop",
    "+ aws:rds/instance:Instance shop",
    "+ kubernetes:apps/v1:Deployment shop",
  ]);
  for (const text of ["team: data", "protect: true", "DenyPlainHttp", "image: mirror.example.com/shop:1.4"]) {
    expect(output).toContain(text);
  }
  expect(output).not.toContain("postgres://");
});

test("render fails on a port that is open to the world", async () => {
  const open = { PULUMI_CONFIG: '{"company-rules:clients":"0.0.0.0/0"}', PULUMI_NODEJS_TRANSPILE_ONLY: "true" };
  await expect(run(project, "npx", ["pulumi-builders", "render"], open)).rejects.toThrow("is open to the world");
});
