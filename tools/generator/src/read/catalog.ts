import { importPath, qualifiedName } from "../model/names";
import type { Invoke, Module, Note, Resource, Shape } from "../model/sdk";

interface OpenModule extends Module {
  readonly resources: Resource[];
  readonly invokes: Invoke[];
  readonly args: Shape[];
  readonly inputs: Shape[];
}

/** What has been read so far. */
export class Catalog {
  readonly notes: Note[] = [];
  readonly modules = new Map<string, OpenModule>();
  private readonly claimed = new Set<string>();

  module(path: string): OpenModule {
    let module = this.modules.get(path);
    if (module === undefined) {
      module = { path, resources: [], invokes: [], args: [], inputs: [] };
      this.modules.set(path, module);
    }
    return module;
  }

  /** Takes a name among a generated module's exports. One that is taken gets a trailing `_`. */
  claim(module: string, nested: boolean, wanted: string): string {
    const key = (name: string): string => `${importPath(module, nested)}#${name}`;
    let name = wanted;
    // A module that exports `then` would be awaited by `import()`.
    while (name === "then" || this.claimed.has(key(name))) name += "_";
    this.claimed.add(key(name));
    if (name !== wanted) {
      this.notes.push({
        kind: "renamed",
        subject: qualifiedName(module, wanted),
        reason: `the name is taken; use ${name}`,
      });
    }
    return name;
  }
}
