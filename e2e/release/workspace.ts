import { cpSync, existsSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
import path from "node:path";
import { sharedDataDirectory } from "nx/src/utils/cache-directory";
import { workspaceRoot } from "../support/project";

/** What `npm ci` would give a copy of the workspace, as links to the checkout's packages. */
export function linkDependencies(copy: string): void {
  const projects = ["packages", "tools"].flatMap((group) =>
    readdirSync(path.join(copy, group)).map((name) => path.join(group, name)),
  );
  for (const modules of ["", ...projects].map((project) => path.join(project, "node_modules"))) {
    if (!existsSync(path.join(workspaceRoot, modules))) continue;
    mkdirSync(path.join(copy, modules));
    for (const name of readdirSync(path.join(workspaceRoot, modules))) {
      if (name === "@pulumi-builders" || (name.startsWith(".") && name !== ".bin")) continue;
      symlinkSync(path.join(workspaceRoot, modules, name), path.join(copy, modules, name));
    }
  }
  // The workspace's own links are relative, so in the copy they lead to the copy's packages.
  const scope = "node_modules/@pulumi-builders";
  mkdirSync(path.join(copy, scope));
  for (const name of readdirSync(path.join(workspaceRoot, scope))) {
    symlinkSync(readlinkSync(path.join(workspaceRoot, scope, name)), path.join(copy, scope, name));
  }
}

/** An environment in which a copy's Nx finds the builds that the checkout's has cached. */
export function borrowNxCache(folder: string): NodeJS.ProcessEnv {
  const index = sharedDataDirectory(workspaceRoot, "workspace-data");
  if (existsSync(index)) cpSync(index, folder, { recursive: true });
  return { NX_CACHE_DIRECTORY: sharedDataDirectory(workspaceRoot, "cache"), NX_WORKSPACE_DATA_DIRECTORY: folder };
}
