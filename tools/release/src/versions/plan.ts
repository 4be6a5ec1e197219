import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/workspace";

export const plansFolder: string = path.join(workspaceRoot, ".nx/version-plans");

/** Asks the next `nx release` to release a project, with these notes in its changelog. Returns the file's path. */
export function writePlan(project: string, bump: "minor" | "patch", notes: string): string {
  const file = path.join(plansFolder, `${project}-${createHash("sha256").update(notes).digest("hex").slice(0, 8)}.md`);
  mkdirSync(plansFolder, { recursive: true });
  writeFileSync(file, `---\n${project}: ${bump}\n---\n\n${notes}`);
  return path.relative(workspaceRoot, file);
}
