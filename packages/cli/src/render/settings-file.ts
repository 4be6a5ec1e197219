import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse, type ScalarTag } from "yaml";
import { RenderError } from "./error";

export type Mapping = Record<string, unknown>;

export const extensions = [".yaml", ".yml", ".json"];

/** Pulumi's parser reads `0123` as YAML 1.1 does, and the rest as YAML 1.2. */
const octal: ScalarTag = {
  tag: "tag:yaml.org,2002:int",
  default: true,
  test: /^0[0-7]+$/,
  resolve: (digits) => BigInt(`0o${digits}`),
};

/** `stem` is the path without its extension. */
export function findSettings(stem: string): string | undefined {
  return extensions.map((extension) => stem + extension).find(existsSync);
}

/** Reads a project's or a stack's file. Its integers are `bigint`s, so that none is rounded. */
export function readSettings(file: string): Mapping {
  const bytes = readFileSync(file);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RenderError(`${shown(file)} is not UTF-8 text. Save it as UTF-8.`);
  }
  let content: unknown;
  try {
    // The parser doesn't take a lone CR for a line break, as Pulumi's does.
    content = parse(text.replaceAll(/\r\n?/g, "\n"), {
      merge: true,
      intAsBigInt: true,
      customTags: (tags) => [octal, ...tags],
    });
  } catch (error) {
    throw new RenderError(`${shown(file)} is not valid YAML. ${(error as Error).message.trimEnd()}`);
  }
  return expectMapping(content, file, "its content");
}

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What is left empty counts as an empty mapping. */
export function expectMapping(value: unknown, file: string, what: string): Mapping {
  if (isMapping(value ?? {})) return (value ?? {}) as Mapping;
  throw new RenderError(`${shown(file)}: ${what} must be a mapping, with a "key: value" on each line.`);
}

export function optionalText(value: unknown, file: string, what: string): string | undefined {
  if (value === undefined || value === null || typeof value === "string") return value ?? undefined;
  throw new RenderError(`${shown(file)}: ${what} must be a string.`);
}

export function shown(file: string): string {
  return path.relative("", file) || ".";
}
