import { execa } from "execa";

/** Fails, and says how to get it, unless `command` is on `PATH`. `args` must make it exit at once. */
export async function requireProgram(command: string, args: string[], condaPackage: string): Promise<void> {
  const { code } = await execa(command, args, { reject: false });
  if (code !== "ENOENT") return;
  throw new Error(
    `These tests need ${command} on PATH. To get it, run \`micromamba create -p <folder> -c conda-forge ${condaPackage}\` and add <folder>/bin to PATH. See docs/compatibility.md.`,
  );
}
