import { existsSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "@pulumi-builders/generator";
import { expect, test } from "vitest";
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

test("earlier output is replaced, and nothing of it or of the swap is left", () => {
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

test("another's file is not overwritten, and then nothing changes", () => {
  const out = earlier("in the way");
  project.write("in the way/out", { "b/index.js": "mine" });
  const before = contents(out);
  expect(() => fill(out, { "index.js": "two", "b/index.js": "two" })).toThrow(
    `pulumi-builders didn't write ${path.join(out, "b/index.js")}, and needs that path.`,
  );
  expect(contents(out)).toEqual(before);
  expect(readdirSync(path.dirname(out))).toEqual(["out"]);
});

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
