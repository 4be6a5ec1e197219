import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { writeFiles } from "@pulumi-builders/generator";
import { describe, expect, test } from "vitest";
import { scratchProject } from "../../../tools/generator/test/support/project";
import { checkOutputFolder, replaceFolder } from "../src/output-folder";

const project = scratchProject();

function fill(folder: string, files: Record<string, string>) {
  const generated = Object.entries(files).map(([file, text]) => ({ path: file, text }));
  replaceFolder(checkOutputFolder(folder), (empty) => writeFiles(empty, generated));
}

/** Earlier output, alone in its parent folder. */
function earlier(name: string): string {
  const folder = path.join(project.folder, name, "out");
  fill(folder, { "index.js": "one", "a/index.js": "one", "gone/deep/index.js": "one" });
  return folder;
}

function contents(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => name !== ".pulumi-builders" && statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(path.join(folder, name), "utf8")]));
}

test("earlier output is replaced, and nothing else of it or of the run is left", () => {
  const out = earlier("replaced");
  fill(out, { "index.js": "two", "a/index.js": "two" });
  expect(contents(out)).toEqual({ "index.js": "two", "a/index.js": "two" });
  expect(existsSync(path.join(out, "gone"))).toBe(false);
  expect(readdirSync(path.dirname(out))).toEqual(["out"]);
});

test("others' files and links stay, run after run", () => {
  const out = earlier("kept");
  const mine = { ".gitignore": "*", "gone/deep/notes.md": "mine", "node_modules/x/index.js": "mine" };
  project.write("kept/out", mine);
  symlinkSync("../gone/deep", path.join(out, "a/link"));
  fill(out, { "index.js": "two" });
  fill(out, { "index.js": "three" });
  expect(contents(out)).toMatchObject({ ...mine, "index.js": "three" });
  expect(readlinkSync(path.join(out, "a/link"))).toBe("../gone/deep");
  expect(readdirSync(path.join(out, "gone/deep"))).toEqual(["notes.md"]);
});

test("what it didn't write is untouched: a git repository, empty folders, modes, links and the folder itself", () => {
  const out = earlier("untouched");
  const at = (name: string) => path.join(out, name);
  const git = (...args: string[]) => execFileSync("git", ["-C", out, ...args], { encoding: "utf8" });
  git("init", "--quiet");
  mkdirSync(at("empty/deeper"), { recursive: true, mode: 0o750 });
  mkdirSync(at("gone/empty"));
  writeFileSync(at("a/notes.md"), "mine", { mode: 0o600 });
  linkSync(at("a/notes.md"), at("hard"));
  symlinkSync("nowhere", at("dangling"));
  chmodSync(out, 0o700);
  const theirs = readdirSync(out, { recursive: true, encoding: "utf8" }).filter(
    (name) => !/index\.js$|^\.pulumi-builders$|^gone.deep$/.test(name),
  );
  const state = () =>
    ["", ...theirs].map((name) => {
      const stats = lstatSync(at(name), { throwIfNoEntry: false });
      return [name, stats?.ino, stats?.mode, stats?.isFile() && [stats.nlink, stats.ctimeMs]];
    });
  const before = state();

  fill(out, { "index.js": "two", "a/index.js": "two" });

  expect(state()).toEqual(before);
  expect(git("status", "--porcelain")).toContain("?? index.js");
  expect(existsSync(at("gone/deep"))).toBe(false);
});

test("a generated file keeps its mode, and is not rewritten if it is the same", () => {
  const out = earlier("modes");
  chmodSync(path.join(out, "index.js"), 0o600);
  const { ino } = statSync(path.join(out, "a/index.js"));
  fill(out, { "index.js": "two", "a/index.js": "one" });
  expect(statSync(path.join(out, "index.js")).mode & 0o777).toBe(0o600);
  expect(statSync(path.join(out, "a/index.js")).ino).toBe(ino);
});

test("nothing outside the folder is written or removed, through a link or a line of the list", () => {
  const out = earlier("outside");
  const moved = path.join(out, "../moved");
  renameSync(path.join(out, "a"), moved);
  symlinkSync(moved, path.join(out, "a"));
  writeFileSync(path.join(out, ".pulumi-builders"), "../moved/index.js\n", { flag: "a" });
  expect(() => fill(out, { "a/index.js": "two" })).toThrow(`didn't write ${path.join(out, "a")}, and needs`);
  fill(out, { "index.js": "two" });
  expect(contents(moved)).toEqual({ "index.js": "one" });
});

test.each(["b/index.js", "b", "b/index.js/below"])(
  "another's file at %s is not overwritten, and then nothing changes",
  (name) => {
    const out = earlier(`in the way/${name.length}`);
    writeFiles(out, [{ path: name, text: "mine" }]);
    const before = contents(out);
    expect(() => fill(out, { "index.js": "two", "b/index.js": "two" })).toThrow(
      `pulumi-builders didn't write ${path.join(out, name.replace("/below", ""))}, and needs that path.`,
    );
    expect(contents(out)).toEqual(before);
    expect(readdirSync(path.dirname(out))).toEqual(["out"]);
  },
);

test("earlier output is whole while the next is written, and after that fails", () => {
  const out = earlier("failed");
  const before = contents(out);
  const failHalfway = (empty: string) => {
    writeFileSync(path.join(empty, "index.js"), "two");
    expect(contents(out)).toEqual(before);
    throw new Error("disk full");
  };
  expect(() => replaceFolder(out, failHalfway)).toThrow("disk full");
  expect(contents(out)).toEqual(before);
  expect(readdirSync(path.dirname(out))).toEqual(["out"]);
});

describe("a run that is stopped while it puts the files in place", () => {
  const next = { "a/index.js": "two", "b/c/index.js": "two", "index.js": "two" };

  /** Runs `trouble` in another process, just before the last file is replaced. */
  function fillUntil(out: string, trouble: string) {
    const program = `const fs = require("node:fs");
      const [rename, out, files] = [fs.renameSync, ...${JSON.stringify([out, next])}];
      let met = false;
      fs.renameSync = (from, to) => {
        if (to === out + "/index.js" && !met) { met = true; ${trouble}; }
        rename(from, to);
      };
      require("../src/output-folder").replaceFolder(out, (empty) => {
        for (const [name, text] of Object.entries(files)) {
          fs.mkdirSync(path.dirname(empty + "/" + name), { recursive: true });
          fs.writeFileSync(empty + "/" + name, text);
        }
      });
      console.log(met);`;
    return spawnSync(process.execPath, ["--require", "tsx/cjs", "--eval", program], {
      cwd: __dirname,
      encoding: "utf8",
    });
  }

  test("by an error puts everything back", () => {
    const out = earlier("error");
    const state = () => [
      readdirSync(path.dirname(out), { recursive: true }).toSorted(),
      contents(out),
      readFileSync(path.join(out, ".pulumi-builders"), "utf8"),
    ];
    const before = state();
    expect(fillUntil(out, 'throw new Error("disk full")').stderr).toContain("Error: disk full");
    expect(state()).toEqual(before);
  });

  test("by Ctrl-C finishes first", () => {
    const out = earlier("interrupted");
    expect(fillUntil(out, 'process.kill(process.pid, "SIGINT")').stdout).toBe("true\n");
    expect(contents(out)).toEqual(next);
    expect(readdirSync(path.dirname(out))).toEqual(["out"]);
  });

  test("by SIGKILL leaves whole files, which the next run knows as its own", () => {
    const out = earlier("killed");
    expect(fillUntil(out, 'process.kill(process.pid, "SIGKILL")').signal).toBe("SIGKILL");
    expect(contents(out)).toMatchObject({ ...next, "index.js": "one" });
    fill(out, { "index.js": "three" });
    expect(contents(out)["index.js"]).toBe("three");
    expect(["a", "b", "gone/deep/index.js"].filter((name) => existsSync(path.join(out, name)))).toEqual([]);
  });
});

test("output that was checked out with CRLF and a byte-order mark is still its own", () => {
  const out = earlier("windows");
  const list = path.join(out, ".pulumi-builders");
  writeFileSync(list, `\uFEFF${readFileSync(list, "utf8").replaceAll("\n", "\r\n")}`);
  fill(out, { "index.js": "two" });
  expect(contents(out)).toEqual({ "index.js": "two" });
});

test("a link to earlier output stays a link", () => {
  const out = earlier("linked");
  const link = path.join(project.folder, "link");
  symlinkSync(out, link);
  fill(link, { "index.js": "two" });
  expect([readlinkSync(link), contents(out)]).toEqual([out, { "index.js": "two" }]);
});

test("a folder with others' files is refused, and so is a file", () => {
  const folder = project.write("theirs", { "index.js": "mine" });
  expect(() => fill(folder, {})).toThrow(`${folder} is not empty, and pulumi-builders didn't write it.`);
  expect(() => fill(path.join(folder, "index.js"), {})).toThrow("index.js is a file, not a folder.");
  expect(contents(folder)).toEqual({ "index.js": "mine" });
});
