export interface Fixture {
  /** The fields of each resource's args, by its class. */
  resources: Record<string, string>;
  /** The declarations in the `store` namespace of the input types. */
  inputs?: string;
  tiers?: string[];
}

const imports = `
import * as pulumi from "@pulumi/pulumi";
import * as inputs from "../types/input";
import * as enums from "../types/enums";`;

/** The files of a small SDK, `@pulumi/acme`, whose one module is `store`. */
export function fixtureSdk(version: string, { resources, inputs = "", tiers = ["hot"] }: Fixture) {
  const classes = Object.entries(resources).map(
    ([name, fields]) => `
export declare class ${name} extends pulumi.CustomResource {
  static isInstance(obj: any): obj is ${name};
  constructor(name: string, args: ${name}Args, opts?: pulumi.CustomResourceOptions);
}
export interface ${name}Args {
${fields}
}`,
  );
  const values = tiers.map((tier, index) => `readonly T${index}: ${JSON.stringify(tier)};`);
  return {
    "package.json": { name: "@pulumi/acme", version, license: "MIT", pulumi: { resource: true } },
    "index.d.ts": 'import * as store from "./store";\nexport { store };',
    "store/index.d.ts": 'export * from "./resources";',
    "store/resources.d.ts": imports + classes.join(""),
    "types/input.d.ts": `${imports}\nexport declare namespace store {\n${inputs}\n}`,
    "types/enums/index.d.ts": 'import * as store from "./store";\nexport { store };',
    "types/enums/store/index.d.ts": `
export declare const Tier: { ${values.join(" ")} };
export type Tier = (typeof Tier)[keyof typeof Tier];`,
  };
}
