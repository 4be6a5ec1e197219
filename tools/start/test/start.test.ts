import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, test } from "vitest";

const root = path.resolve(__dirname, "../../..");
// Inside the workspace, so that its packages resolve.
mkdirSync(path.join(root, ".scratch"), { recursive: true });
const scratch = mkdtempSync(path.join(root, ".scratch", "start-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function start(...args: string[]) {
  const main = path.join(root, "tools/start/src/main.ts");
  const env = { ...process.env, INIT_CWD: scratch };
  return spawnSync(process.execPath, ["--import", "tsx", main, ...args], { cwd: root, env, encoding: "utf8" });
}

test("with no arguments it runs every example", () => {
  const { status, stdout, stderr } = start();
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.match(/^\+ .*/gm)).toEqual(
    expect.arrayContaining([
      "+ alicloud:emrv2/cluster:Cluster analytics",
      "+ aws:batch/jobDefinition:JobDefinition report",
      "+ azure-native:networkcloud:KubernetesCluster edge",
      "+ kubernetes:core/v1:Pod report",
      "+ kubernetes:ops.example.com/v1:Backup orders",
      "+ company:index:WebService shop",
    ]),
  );
});

test("it runs a given project with its configuration, however the files were saved, and masks secrets", () => {
  const save = (name: string, lines: string[]) =>
    writeFileSync(path.join(scratch, name), `\uFEFF${lines.join("\r\n")}`);
  save("Pulumi.yaml", ["name: demo", "main: program.ts", "config:", "  city:", "    default: Zürich", "  size: 3"]);
  save("program.ts", [
    'import * as pulumi from "@pulumi/pulumi";',
    'import { configMap } from "@pulumi-builders/kubernetes/core/v1";',
    "const config = new pulumi.Config();",
    'configMap("c", (c) => c.data({ city: config.require("city"), size: config.require("size"), key: pulumi.secret("k") }));',
  ]);
  const { version } = require("@pulumi/kubernetes/package.json");
  expect(start(".", "--stack", "dev").stdout).toBe(
    `# .\n\n+ kubernetes:core/v1:ConfigMap c\n  inputs:\n    apiVersion: v1\n    data:\n      city: Zürich\n      key: <secret>\n      size: "3"\n    kind: ConfigMap\n  options:\n    version: ${version}\n\n`,
  );
});

test("a failing or missing program gives its error and a failing exit code", () => {
  writeFileSync(path.join(scratch, "bad.js"), 'require("@pulumi-builders/kubernetes/apps/v1").daemonSet("d");');
  const { status, stderr } = start("bad.js", "absent");
  expect(status).toBe(1);
  expect(stderr).toContain('DaemonSet "d": missing required field spec');
  expect(stderr).toContain("absent does not exist");
});
