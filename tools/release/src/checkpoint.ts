import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { install, lockfile } from "./npm";

/**
 * Saves the lockfile and these files or folders, which need not exist. The function that it returns runs a change,
 * once; if that throws, they and node_modules are put back.
 */
export function checkpoint(paths: readonly string[]): (change: () => void) => void {
  const all = [lockfile, ...paths];
  const store = mkdtempSync(path.join(tmpdir(), "pulumi-builders-checkpoint-"));
  process.once("exit", () => rmSync(store, { recursive: true, force: true }));
  const saved = (file: string): string => path.join(store, String(all.indexOf(file)));
  for (const file of all.filter(existsSync)) cpSync(file, saved(file), { recursive: true });

  const restore = (file: string): void => {
    rmSync(file, { recursive: true, force: true });
    if (existsSync(saved(file))) cpSync(saved(file), file, { recursive: true });
  };

  return (change) => {
    // With a listener, Ctrl-C ends only the running child process, and so fails the change like anything else.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
    try {
      change();
    } catch (error) {
      console.error("That failed. Putting the workspace back.");
      all.forEach(restore);
      try {
        install();
      } catch {
        console.error("The files are as they were, but node_modules may not be. Run `npm ci`.");
      }
      // npm may have rewritten it.
      restore(lockfile);
      throw error;
    }
  };
}
