// A folder that the command fills, and fills again, without ever losing a file that someone else put there.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { GeneratorError } from "@pulumi-builders/generator";

/** Lists the files that were written, one a line. Later releases must still read it. */
const listFile = ".pulumi-builders";
const listHeading = "# The files that pulumi-builders wrote here, and replaces at its next run. It keeps all others.";

/** Refuses a folder that may not be written to, and returns its absolute path without symbolic links. */
export function checkOutputFolder(given: string): string {
  const folder = realPath(path.resolve(given));
  if (!existsSync(folder)) return folder;
  if (!statSync(folder).isDirectory()) throw new GeneratorError(`${given} is a file, not a folder.`);
  if (readdirSync(folder).length > 0 && !existsSync(path.join(folder, listFile))) {
    throw new GeneratorError(
      `${given} is not empty, and pulumi-builders didn't write it. Choose a new or empty folder.`,
    );
  }
  if (contains(folder, process.cwd())) {
    throw new GeneratorError(`${given} is replaced as a whole, so run the command from outside it.`);
  }
  return folder;
}

/** Has `write` fill a new folder beside a checked one, and swaps the two only when that has succeeded. */
export function replaceFolder(folder: string, write: (empty: string) => void): void {
  mkdirSync(path.dirname(folder), { recursive: true });
  const staging = mkdtempSync(path.join(path.dirname(folder), `.${path.basename(folder)}-`));
  const next = path.join(staging, "next");
  const previous = path.join(staging, "previous");
  try {
    mkdirSync(next);
    write(next);
    writeFileSync(path.join(next, listFile), [listHeading, ...filesIn(next).toSorted(), ""].join("\n"));
    if (existsSync(folder)) {
      copyForeign(folder, next);
      renameSync(folder, previous);
    }
    renameSync(next, folder);
  } finally {
    // If even this fails, the staging folder stays, with the earlier output in it.
    if (existsSync(previous) && !existsSync(folder)) renameSync(previous, folder);
    rmSync(staging, { recursive: true, force: true });
  }
}

export function contains(folder: string, other: string): boolean {
  return path.join(other, path.sep).startsWith(path.join(folder, path.sep));
}

function realPath(file: string): string {
  return existsSync(file) ? realpathSync(file) : path.join(realPath(path.dirname(file)), path.basename(file));
}

function filesIn(root: string, folder = ""): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.posix.join(folder, entry.name);
    return entry.isDirectory() ? filesIn(root, name) : [name];
  });
}

/** Copies what the last run didn't write, such as a `.gitignore` or a `node_modules`. */
function copyForeign(from: string, to: string): void {
  const list = path.join(from, listFile);
  const written = new Set([listFile, ...(existsSync(list) ? readFileSync(list, "utf8").split(/\r?\n/) : [])]);
  for (const name of filesIn(from).filter((file) => !written.has(file))) {
    const target = path.join(to, name);
    if (lstatSync(target, { throwIfNoEntry: false }) !== undefined) {
      const file = path.join(from, name);
      throw new GeneratorError(`pulumi-builders didn't write ${file}, and needs that path. Move the file away.`);
    }
    cpSync(path.join(from, name), target, { verbatimSymlinks: true, preserveTimestamps: true });
  }
}
