import { workspaceRoot } from "@pulumi-builders/workspace";
import spawn from "cross-spawn";
import { ReleaseError } from "./error";

/** Runs a program in the workspace, on the user's terminal. */
export function run(command: string, args: readonly string[]): void {
  const { status } = spawn.sync(command, args, { cwd: workspaceRoot, stdio: "inherit" });
  if (status !== 0) throw new ReleaseError(`\`${command} ${args.join(" ")}\` failed.`);
}

/** What git prints. */
export function git(...args: string[]): string {
  const { status, stdout, stderr } = spawn.sync("git", args, { cwd: workspaceRoot, encoding: "utf8" });
  if (status !== 0) throw new ReleaseError(`\`git ${args.join(" ")}\` failed.\n${stdout}${stderr}`);
  return stdout.trim();
}
