import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import ts from "typescript";
import { afterAll } from "vitest";
import { writeFiles } from "../../src";
import type { Tree } from "./declarations";

const workspaceModules = path.resolve(__dirname, "../../../../node_modules");

/** A user's project with Pulumi and core installed, removed after the test file. Call it at the top level. */
export function scratchProject() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "pulumi-builders-fixtures-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  for (const name of ["@pulumi/pulumi", "@pulumi-builders/core", "@types/node"]) {
    const link = path.join(folder, "node_modules", name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(path.join(workspaceModules, name), link, "junction");
  }

  const write = (below: string, tree: Tree): string => {
    const files = Object.entries(tree).map(([file, text]) => ({ path: file, text }));
    writeFiles(path.join(folder, below), files);
    return path.join(folder, below);
  };

  return {
    folder,
    write,
    require: createRequire(path.join(folder, "index.js")),

    /** Installs a fixture as `@fixture/<name>`, and returns its folder. */
    install: (name: string, tree: Tree): string =>
      write(`node_modules/@fixture/${name}`, { "package.json": manifest(`@fixture/${name}`), ...tree }),
  };
}

export function manifest(name: string, more: object = {}): string {
  return JSON.stringify({ name, version: "1.2.3", pulumi: { resource: true }, ...more }, undefined, 2);
}

/** The errors in the files and in all below `folder` that they import, declarations included, under `strict`. */
export function typeErrors(folder: string, files: string[]): string[] {
  const program = ts.createProgram(
    files.map((file) => path.join(folder, file)),
    { strict: true, noEmit: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] },
  );
  const own = program.getSourceFiles().filter(({ fileName }) => path.resolve(fileName).startsWith(folder));
  const problems = [
    ...program.getOptionsDiagnostics(),
    ...own.flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]),
  ];
  const host = { getCurrentDirectory: () => folder, getCanonicalFileName: String, getNewLine: () => "\n" };
  return problems.map((problem) => ts.formatDiagnostic(problem, host));
}
