import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { isBuildersFolder } from "./builders-folder";
import { isSourceName } from "./file";
import { isSdkFolder } from "./packages";

/** The source files in and below a folder, less links, and what is hidden, installed, generated or ignored by git. */
export function sourcesIn(top: string): string[] {
  const ignored = ignoredIn(top);
  const visit = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true })
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const name = path.join(folder, entry.name);
        if (entry.name.startsWith(".") || entry.name === "node_modules" || ignored.has(path.resolve(name))) return [];
        if (entry.isDirectory()) return isBuildersFolder(name) || isSdkFolder(name) ? [] : visit(name);
        return entry.isFile() && isSourceName(name) && !/\.d\.[cm]?ts$/.test(name) ? [name] : [];
      });
  return visit(top);
}

/** Nothing outside a repository, or where git ignores the folder itself. */
function ignoredIn(cwd: string): Set<string> {
  const args = ["ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"];
  const { status, stdout } = spawnSync("git", args, { cwd, encoding: "utf8", maxBuffer: Infinity });
  return new Set(status === 0 ? stdout.split("\0").map((name) => path.resolve(cwd, name)) : []);
}
