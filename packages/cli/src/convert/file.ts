import { isUtf8 } from "node:buffer";
import { readFileSync, statSync, writeFileSync } from "node:fs";

/** Why one file can't be converted. */
export class FileError extends Error {
  override readonly name = "FileError";
}

export interface SourceFile {
  readonly name: string;
  /** Without the byte-order mark. */
  readonly text: string;
  readonly byteOrderMark: "\uFEFF" | "";
}

export function readSourceFile(name: string): SourceFile {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (stats === undefined) throw new FileError("there is no such file.");
  if (stats.isDirectory()) throw new FileError("this is a folder. Name the files in it, as in src/*.ts.");
  if (!/\.([cm]?[jt]s|[jt]sx)$/i.test(name)) throw new FileError("this is not a TypeScript or JavaScript file.");

  const bytes = readFileSync(name);
  // Decoding would replace the bytes that it can't read, and writing the file would lose them.
  if (!isUtf8(bytes))
    throw new FileError("the file is not valid UTF-8. Save it in that encoding, and convert it again.");
  const text = bytes.toString("utf8");
  const byteOrderMark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  return { name, text: text.slice(byteOrderMark.length), byteOrderMark };
}

export function writeSourceFile({ name, text, byteOrderMark }: SourceFile): void {
  writeFileSync(name, byteOrderMark + text);
}
