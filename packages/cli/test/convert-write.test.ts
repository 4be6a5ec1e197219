// The built command, in a process of its own: these are about limits and signals.
import { spawnSync } from "node:child_process";
import { chmodSync, linkSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, workspaceRoot } from "../../../e2e/support/project";
import { converted, createProject, plain, sdk } from "./support/convert-project";

const scratch = scratchFolder("convert-write");
const cli = path.join(workspaceRoot, "packages/cli/dist/main.js");

function project(files: Record<string, string>) {
  const cwd = createProject(scratch, { ...sdk, ...files });
  const at = (name: string) => path.join(cwd, name);
  return {
    at,
    read: (name: string) => readFileSync(at(name), "utf8"),
    list: () => readdirSync(cwd).toSorted(),
    shell: (command: string) => spawnSync("sh", ["-c", command, cli], { cwd, encoding: "utf8" }),
    /** `node` is the shell's words up to the command's file. */
    write: (names: string, node = "exec node") =>
      spawnSync("sh", ["-c", `${node} "$0" convert --write ${names}`, cli], { cwd, encoding: "utf8" }),
  };
}

test("a full disk leaves the old file, and the next file is converted", () => {
  const large = `${plain}// ${"x".repeat(10_000)}\n`;
  const { read, list, write } = project({ "large.ts": large, "small.ts": plain });
  const { status, stderr } = write("large.ts small.ts", "ulimit -f 4; exec node");
  expect([read("large.ts") === large, read("small.ts")]).toEqual([true, converted]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("large.ts: error: EFBIG")]);
  expect(list()).toEqual(["large.ts", "node_modules", "small.ts", "tsconfig.json"]);
});

test("Ctrl-C at the write ends the command, and leaves a whole file and nothing else", () => {
  const { read, list, write } = project({
    "index.ts": plain,
    "interrupt.cjs": `const fs = require("node:fs"), { writeFileSync } = fs;
      fs.writeFileSync = (file, text) => {
        writeFileSync(file, text.slice(0, 10));
        process.kill(process.pid, "SIGINT");
        writeFileSync(file, text);
      };`,
  });
  expect(write("index.ts", "exec node --require ./interrupt.cjs").signal).toBe("SIGINT");
  expect([plain, converted]).toContain(read("index.ts"));
  expect(list()).toEqual(["index.ts", "interrupt.cjs", "node_modules", "tsconfig.json"]);
});

test("the mode and a symbolic link stay, and a file with hard links is refused", () => {
  const { at, read, write } = project({ "real/index.ts": plain, "one.ts": plain });
  chmodSync(at("real/index.ts"), 0o764);
  symlinkSync("real/index.ts", at("index.ts"));
  linkSync(at("one.ts"), at("two.ts"));
  const { status, stderr } = write("index.ts one.ts");
  expect([readlinkSync(at("index.ts")), read("real/index.ts")]).toEqual(["real/index.ts", converted]);
  expect(statSync(at("real/index.ts")).mode & 0o777).toBe(0o764);
  expect([status, stderr]).toEqual([1, expect.stringContaining("one.ts: error: the file has other hard links")]);
  expect([read("one.ts"), statSync(at("two.ts")).nlink]).toEqual([plain, 2]);
});

test("a diff that nobody reads to its end is no error", () => {
  const { shell } = project({ "index.ts": plain + 'new aws.s3.Bucket("a", { acl: "private" });\n'.repeat(2000) });
  const { stdout, stderr } = shell('(node "$0" convert index.ts; echo "exit $?" >&2) | head -n 1');
  expect(stdout).toBe("--- a/index.ts\n");
  expect(stderr).toMatch(/converts 2001 calls in 1 file.\nexit 0\n$/);
});
