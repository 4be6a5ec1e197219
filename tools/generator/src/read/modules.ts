import path from "node:path";
import { closest } from "fastest-levenshtein";
import { GeneratorError } from "../model/error";
import type { Files } from "./files";
import { findExport } from "./resolve";
import type { Scope } from "./scope";

/** The `index.d.ts` of every module that the SDK's top level leads to, by the module's path. */
export function findModules(files: Files): Map<string, Scope> {
  const modules = new Map<string, Scope>();
  const visit = (index: Scope): void => {
    const folder = path.posix.dirname(index.file);
    const module = folder === "." ? "" : folder;
    if (modules.has(module) || module === "types" || module.startsWith("types/")) return;
    if (path.posix.basename(module) === "inputs") {
      throw new GeneratorError(`The SDK's module "${module}" has the import path that builders keep for input types.`);
    }
    modules.set(module, index);
    for (const [name, entries] of index.exports) {
      // Only these can be modules. Following the others would parse every resource's file.
      if (!entries.some((entry) => entry.kind === "local" || (entry.kind === "import" && !entry.name))) continue;
      for (const meaning of findExport(files, index, name)) {
        if (meaning.kind === "namespace" && meaning.scope.file.endsWith("/index")) visit(meaning.scope);
      }
    }
  };
  visit(files.find("index")!);
  return modules;
}

/** Accepts the named modules, written with `/` or `.`, the modules below them, and the top level. */
export function selectModules(
  names: readonly string[],
  all: readonly string[],
  sdk: string,
): (module: string) => boolean {
  const paths = names.map((name) => name.replaceAll(".", "/"));
  const known = all.filter(Boolean);
  for (const wanted of paths) {
    if (known.includes(wanted)) continue;
    const hint = known.length > 0 ? `Did you mean "${closest(wanted, known)}"?` : "It has only a top level.";
    throw new GeneratorError(`${sdk} has no module "${wanted}". ${hint}`);
  }
  return (module) => module === "" || paths.some((wanted) => module === wanted || module.startsWith(`${wanted}/`));
}
