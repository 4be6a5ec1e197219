import path from "node:path";
import { calledModules, convertSource, ParseError, type Position } from "@pulumi-builders/converter";
import type { Command } from "commander";
import { createTwoFilesPatch } from "diff";
import { FileError, readSourceFile, writeSourceFile, type SourceFile } from "./file";
import { formatWithPrettier } from "./format";
import { movePositions } from "./positions";
import { adviceFor, findUses, readUsedSdks, type SdkUse } from "./sdks";

const help = `
Examples:
  $ pulumi-builders convert index.ts              print a diff
  $ pulumi-builders convert src/*.ts --write      change the files

It rewrites "new aws.s3.Bucket(…)" and invokes such as "aws.ec2.getAmi(…)", keeps
comments, fixes the imports, and formats with the project's Prettier if it has
one. The SDKs must be installed. What it can't convert with certainty stays as it
is, which still works, and is listed on standard error as file:line:column.
"pulumi preview" should show no changes afterwards.

Exit code: 1 if a file could not be read, parsed or written, else 0. Such a file
is left untouched, and the others are still converted.`;

export function addConvertCommand(program: Command): void {
  program
    .command("convert")
    .summary("rewrite plain SDK code as builder code")
    .description("Rewrite plain SDK code as builder code that sends the same requests.")
    .argument("<files...>", "TypeScript or JavaScript files, in UTF-8")
    .option("--write", "change the files, instead of printing a diff")
    .addHelpText("after", help)
    .action(convert);
}

async function convert(names: readonly string[], { write = false }: { readonly write?: boolean }): Promise<void> {
  const files: (SourceFile & { readonly uses: readonly SdkUse[] })[] = [];
  for (const name of new Set(names.map((given) => path.relative(".", given) || "."))) {
    await attempt(name, () => {
      const file = readSourceFile(name);
      files.push({ ...file, uses: findUses(name, calledModules(file.text, name)) });
    });
  }
  const sdkOf = readUsedSdks(files.flatMap(({ uses }) => uses));

  const total = { converted: 0, left: 0, files: 0 };
  for (const file of files) {
    await attempt(file.name, async () => {
      const sdks = file.uses.flatMap((use) => sdkOf(use) ?? []);
      const { code, converted, left, notes } = convertSource(file.text, file.name, sdks);
      const text = converted === 0 ? file.text : await formatWithPrettier(code, file.name);
      if (converted > 0 && write) await writeSourceFile({ ...file, text });
      else if (converted > 0) process.stdout.write(diff(file, text));

      for (const note of write ? movePositions(notes, file.text, text) : notes) {
        console.error(`${at(file.name, note)}: ${note.message}`);
      }
      total.converted += converted;
      total.left += left;
      total.files += Math.min(converted, 1);
    });
  }

  for (const advice of new Set(files.flatMap(({ uses }) => uses.flatMap((use) => adviceFor(use, sdkOf(use)))))) {
    console.error(advice);
  }
  const done = `${count(total.converted, "call")} in ${count(total.files, "file")}`;
  const left = total.left > 0 ? `, leaving ${total.left}` : "";
  if (total.converted === 0) console.error(`Converted nothing${left}.`);
  else console.error(write ? `Converted ${done}${left}.` : `With --write, this converts ${done}${left}.`);
}

/** One file's failure doesn't stop the others. */
async function attempt(name: string, work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const isAboutFile =
      error instanceof ParseError || error instanceof FileError || (error instanceof Error && "syscall" in error);
    if (!isAboutFile) throw error;
    console.error(`${error instanceof ParseError ? at(name, error.position) : name}: error: ${error.message}`);
    process.exitCode = 1;
  }
}

/** In the form that `git apply` and `patch -p1` take. */
function diff({ name, text, byteOrderMark }: SourceFile, converted: string): string {
  const file = name.replaceAll(path.sep, "/");
  const patch = createTwoFilesPatch(`a/${file}`, `b/${file}`, byteOrderMark + text, byteOrderMark + converted);
  return patch.slice(patch.indexOf("--- "));
}

function at(name: string, { line, column }: Position): string {
  return `${name}:${line}:${column}`;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
