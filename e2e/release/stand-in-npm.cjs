#!/usr/bin/env node
// npm for a workspace whose node_modules are borrowed: it views and installs @pulumi/acme from a folder of its
// versions, and leaves scripts to the real npm.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const { ACME_VERSIONS, REAL_PATH } = process.env;
const args = process.argv.slice(2);

if (args[0] === "view") {
  const manifest = path.join(ACME_VERSIONS, args[1].replace("@pulumi/acme@", ""), "package.json");
  if (fs.existsSync(manifest)) console.log(fs.readFileSync(manifest, "utf8"));
  else process.exitCode = 1;
} else if (args[0] === "install") {
  if (fs.existsSync("packages/acme")) {
    const version = JSON.parse(fs.readFileSync("packages/acme/package.json")).devDependencies["@pulumi/acme"];
    const installed = "packages/acme/node_modules/@pulumi/acme";
    fs.rmSync(installed, { recursive: true, force: true });
    fs.cpSync(path.join(ACME_VERSIONS, version), installed, { recursive: true });
  }
  fs.appendFileSync("package-lock.json", "\n");
} else {
  const real = REAL_PATH.split(path.delimiter).map((folder) => path.join(folder, "npm"));
  process.exitCode = spawnSync(real.find(fs.existsSync), args, { stdio: "inherit" }).status;
}
