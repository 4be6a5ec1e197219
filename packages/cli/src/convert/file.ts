import { isUtf8 } from "node:buffer";
import { accessSync, constants, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";

/** Why one file can't be converted. */
export class FileError extends Error {
  override readonly name = "FileError";
}

export interface SourceFile {
  readonly name: string;
  /** As the compiler names it: absolute, without links, and with `/`. */
  readonly realPath: string;
  /** Without the byte-order mark. */
  readonly text: string;
  readonly byteOrderMark: "\uFEFF" | "";
}

export function isSourceName(name: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(name);
}

export function readSourceFile(name: string): SourceFile {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (stats === undefined) throw new FileError("there is no such file.");
  if (!isSourceName(name))
    throw new FileError("this is not a TypeScript or JavaScript file. A manifest ends in .yaml, .yml or .json.");

  const bytes = readFileSync(name);
  // Decoding would replace the bytes that it can't read, and writing the file would lose them.
  if (!isUtf8(bytes))
    throw new FileError("the file is not valid UTF-8. Save it in that encoding, and convert it again.");
  const text = bytes.toString("utf8");
  const byteOrderMark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const realPath = realpathSync(name).replaceAll(path.sep, "/");
  return { name, realPath, text: text.slice(byteOrderMark.length), byteOrderMark };
}

/** Renames a complete new file over the old one, so that a failure leaves the old. A symbolic link is followed. */
export async function writeSourceFile({ name, text: old, byteOrderMark }: SourceFile, text: string): Promise<void> {
  if (readFileSync(name, "utf8") !== byteOrderMark + old)
    throw new FileError("the file changed while it was being converted. Convert it again.");
  // A rename asks only the folder's permission.
  accessSync(name, constants.W_OK);
  if (statSync(name).nlink > 1) {
    throw new FileError(
      "the file has other hard links, which would keep the old text. Replace it with a copy, and convert it again.",
    );
  }
  process.on("SIGXFSZ", ignoreSignal);
  try {
    // The library takes a short write, as on a nearly full disk, for a whole one. Node's own function doesn't.
    const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, byteOrderMark + text);
    await writeFileAtomic(name, "", { tmpfileCreated });
  } finally {
    process.off("SIGXFSZ", ignoreSignal);
  }
}

/** Without a listener of ours, the library would end the process at a file that is too large. */
function ignoreSignal(): void {}
