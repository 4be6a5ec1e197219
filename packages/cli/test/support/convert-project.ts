import { mkdtempSync } from "node:fs";
import path from "node:path";
import { writeTree } from "../../../../e2e/support/project";

export const sdk = {
  // The usual libraries would take the compiler a second to load.
  "tsconfig.json": { compilerOptions: { strict: true, module: "nodenext", lib: ["es5"] } },
  "node_modules/@pulumi/aws/package.json": { name: "@pulumi/aws", version: "7.48.1", pulumi: { resource: true } },
  "node_modules/@pulumi/aws/index.d.ts": 'import * as s3 from "./s3";\nexport { s3 };',
  "node_modules/@pulumi/aws/s3/index.d.ts": `import * as pulumi from "@pulumi/pulumi";
    export declare class Bucket extends pulumi.CustomResource {
      constructor(name: string, args?: BucketArgs, opts?: pulumi.CustomResourceOptions);
    }
    export interface BucketArgs { acl?: pulumi.Input<string>; policy?: pulumi.Input<string>; tags?: { [key: string]: string } }`,
};

/** Their `policy` takes no string, so a call that sets one doesn't compile once it is converted. */
export const builders = (version: string) => ({
  "node_modules/@pulumi-builders/aws/package.json": { version },
  "node_modules/@pulumi-builders/aws/s3/index.d.ts": `interface B { acl(v: string): B; tags(v: object): B; policy(v: number): B }
    export declare function bucket(name: string, block?: (b: B) => void): unknown;`,
});

export const plain = 'import * as aws from "@pulumi/aws";\n\nnew aws.s3.Bucket("é", {\n  acl: "private", // née\n});\n';
export const converted =
  'import * as s3 from "@pulumi-builders/aws/s3";\n\ns3.bucket("é", b => {\n  b.acl("private"); // née\n});\n';

export function createProject(scratch: string, files: Record<string, string | object>): string {
  const folder = mkdtempSync(path.join(scratch, "project-"));
  writeTree(folder, files);
  return folder;
}
