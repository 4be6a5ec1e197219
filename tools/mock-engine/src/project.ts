import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as pulumi from "@pulumi/pulumi";
import { parse } from "yaml";
import { runProgram, type Run } from "./run";

interface ProjectFile {
  readonly name?: string;
  readonly main?: string;
  readonly config?: Record<string, unknown>;
}

/** Runs a program's file or folder, with the configuration that the `Pulumi.yaml` beside it gives. */
export function runProject(location: string): Promise<Run> {
  const isFolder = statSync(location).isDirectory();
  const projectFile = path.resolve(isFolder ? location : path.dirname(location), "Pulumi.yaml");
  const project = (existsSync(projectFile) && (parse(readFileSync(projectFile, "utf8")) as ProjectFile | null)) || {};
  const { name = "project", main = ".", config = {} } = project;

  const program = (): unknown => {
    for (const [key, declaration] of Object.entries(config)) {
      const fullKey = key.includes(":") ? key : `${name}:${key}`;
      const value = configValue(declaration);
      if (value === undefined || pulumi.runtime.getConfig(fullKey) !== undefined) continue;
      pulumi.runtime.setConfig(fullKey, typeof value === "string" ? value : JSON.stringify(value));
    }
    const exported: unknown = createRequire(projectFile)(path.resolve(location, isFolder ? main : ""));
    // Pulumi calls a program that exports a function.
    return typeof exported === "function" ? exported() : undefined;
  };
  return runProgram(program, { project: name });
}

function configValue(declaration: unknown): unknown {
  if (typeof declaration !== "object" || declaration === null || Array.isArray(declaration)) return declaration;
  const entry = declaration as { value?: unknown; default?: unknown };
  return entry.value ?? entry.default;
}
