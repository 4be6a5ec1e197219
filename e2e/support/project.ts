import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/workspace";
import { execa } from "execa";
import { afterAll } from "vitest";

export { workspaceRoot };

/** A new folder outside the checkout, removed after the test file. Call it at the top level of the file. */
export function scratchFolder(name: string): string {
  const folder = mkdtempSync(path.join(tmpdir(), `pulumi-builders-${name}-`));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes text as it is, and anything else as JSON. */
export function writeTree(folder: string, files: Record<string, string | object>): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content, undefined, 2));
  }
}

/** The environment of a user's shell: without what `npm run` and Nx add for this workspace. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const own =
    /^(npm_(package|lifecycle|command|execpath|config_(local_prefix|workspace))|NX_|VITEST|NODE_PATH$|INIT_CWD$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
}

/** Runs a program as a user would, and returns its standard output. A failure throws with all that it printed. */
export async function run(cwd: string, command: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const { stdout } = await execa(command, args, { cwd, env: { ...userEnvironment(), ...env }, extendEnv: false });
  return stdout;
}

/** Packs a built workspace package, such as `packages/aws`, and returns the tarball's path. */
export async function pack(workspace: string, destination: string): Promise<string> {
  const args = ["pack", "--workspace", workspace, "--pack-destination", destination, "--silent"];
  const output = await run(workspaceRoot, "npm", args);
  return path.join(destination, output.trim().split("\n").at(-1)!);
}
