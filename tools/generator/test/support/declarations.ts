// Writes declarations as Pulumi's code generator does, for fixture SDKs.

/** An SDK's files by path. */
export type Tree = Record<string, string>;

interface ResourceOptions {
  readonly base?: string;
  readonly args?: string;
  readonly docs?: string;
}

export function resource(name: string, fields = "", options: ResourceOptions = {}): string {
  const { base = "CustomResource", args = "args", docs = "" } = options;
  const opts = base === "ProviderResource" ? "ResourceOptions" : `${base}Options`;
  return `${docs}
export declare class ${name} extends pulumi.${base} {
    static isInstance(obj: any): obj is ${name};
    constructor(name: string, ${args}: ${name}Args, opts?: pulumi.${opts});
}
export interface ${name}Args {
    ${fields}
}
`;
}

/** An index's lines for a resource that it loads on demand. */
export function lazyResource(name: string, file: string): string {
  return `export { ${name}Args } from "./${file}";
export type ${name} = import("./${file}").${name};
export declare const ${name}: typeof import("./${file}").${name};
`;
}

export function lazyInvokes(names: string[], types: string[], file: string): string {
  const constants = names.map((name) => `export declare const ${name}: typeof import("./${file}").${name};\n`);
  return `export { ${types.join(", ")} } from "./${file}";\n${constants.join("")}`;
}

export function submodules(...names: string[]): string {
  return `${names.map((name) => `import * as ${name} from "./${name}";\n`).join("")}export { ${names.join(", ")}, };\n`;
}

/** Puts before each file the usual imports that it uses. */
export function withImports(tree: Tree): Tree {
  const entries = Object.entries(tree).map(([file, text]) => {
    const top = "../".repeat(file.split("/").length - 1) || "./";
    const imports = Object.entries({
      pulumi: "@pulumi/pulumi",
      inputs: `${top}types/input`,
      enums: `${top}types/enums`,
    })
      .filter(([name]) => file.endsWith(".ts") && text.includes(`${name}.`))
      .map(([name, from]) => `import * as ${name} from "${from}";\n`);
    return [file, imports.join("") + text] as const;
  });
  return Object.fromEntries(entries);
}
