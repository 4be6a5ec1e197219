import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import semver from "semver";

/** The headings that `nx release` wrote in a package's changelog. Unlike tags, a shallow checkout has them all. */
export function releasedVersions(packageFolder: string): string[] {
  const changelog = path.join(packageFolder, "CHANGELOG.md");
  if (!existsSync(changelog)) return [];
  const headings = readFileSync(changelog, "utf8")
    .trim()
    .matchAll(/^##? (\S+)/gm);
  return [...headings].flatMap(([, version]) => semver.valid(version) ?? []);
}
