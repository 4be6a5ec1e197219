// Runs recipes as the manual has them.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/workspace";
import ts from "typescript";
import { expect, test } from "vitest";

/** Runs the code below a heading, with what it declares, and returns its variable `result`. */
function runRecipe(heading: string, declared: object, result: string): unknown {
  const page = readFileSync(path.join(workspaceRoot, "docs/recipes.md"), "utf8");
  const code = /```ts\r?\n(.*?)```/s.exec(page.slice(page.indexOf(`## ${heading}`)))![1]!;
  const script = ts.transpile(code, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
  const scope = { exports: {}, require: createRequire(__filename), ...declared };
  return new Function(...Object.keys(scope), `${script}\nreturn ${result};`)(...Object.values(scope));
}

test("the env recipe unsets valueFrom", () => {
  const env = [{ name: "LOG_LEVEL", valueFrom: { configMapKeyRef: { key: "level" } } }];
  expect(runRecipe("Set an env variable", { container: { name: "app", env } }, "withBuilders")).toEqual({
    name: "app",
    env: [{ name: "LOG_LEVEL", value: "debug" }],
  });
});
