import { cpSync, existsSync } from "node:fs";
import { devNull } from "node:os";
import path from "node:path";
import { run, workspaceRoot } from "../support/project";

/** Git as on a new machine, but with a name to commit under. */
export const gitEnvironment = {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

export function git(folder: string, ...args: string[]): Promise<string> {
  return run(folder, "git", args, gitEnvironment);
}

export async function commitAll(folder: string, message: string): Promise<void> {
  await git(folder, "add", "--all");
  await git(folder, "commit", "--quiet", "--message", message);
}

/**
 * A new repository, without a remote, whose one commit holds the working tree. So uncommitted work is tested, and the
 * checkout's own history, tags and branch don't matter.
 */
export async function copyRepository(folder: string, leaveOut?: RegExp): Promise<void> {
  const files = await run(workspaceRoot, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((name) => name !== "" && !leaveOut?.test(name))) {
    const source = path.join(workspaceRoot, file);
    if (existsSync(source)) cpSync(source, path.join(folder, file), { recursive: true });
  }
  await git(folder, "init", "--quiet", "--initial-branch=main");
  await commitAll(folder, "chore: copy the workspace");
}
