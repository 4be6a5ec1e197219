import { createRequire } from "node:module";
import path from "node:path";
import type * as Prettier from "prettier";
import { FileError } from "./file";
import { findInstalled } from "../find-sdk";

/** Formats as the project's Prettier would, if it has one and doesn't ignore the file. */
export async function formatWithPrettier(code: string, name: string): Promise<string> {
  const filepath = path.resolve(name);
  if (findInstalled("prettier", path.dirname(filepath)) === undefined) return code;
  try {
    const prettier = createRequire(filepath)("prettier") as typeof Prettier;
    if ((await prettier.getFileInfo(filepath, { ignorePath: ".prettierignore" })).ignored) return code;
    const config = await prettier.resolveConfig(filepath, { editorconfig: true });
    // Line endings survive, and so does the text of a template that Prettier takes for CSS or GraphQL.
    return await prettier.format(code, { ...config, filepath, endOfLine: "auto", embeddedLanguageFormatting: "off" });
  } catch (error) {
    throw new FileError(`the project's Prettier failed: ${(error as Error).message}`);
  }
}
