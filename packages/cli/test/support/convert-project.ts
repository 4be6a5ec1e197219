import { mkdtempSync } from "node:fs";
import path from "node:path";
import { writeTree } from "../../../../e2e/support/project";

export const sdk = {
  "node_modules/@pulumi/aws/package.json": { name: "@pulumi/aws", version: "7.48.1", pulumi: { resource: true } },
  "node_modules/@pulumi/aws/index.d.ts": 'import * as s3 from "./s3";\nexport { s3 };',
  "node_modules/@pulumi/aws/s3/index.d.ts": `import * as pulumi from "@pulumi/pulumi";
    export declare class Bucket extends pulumi.CustomResource {
      constructor(name: string, args?: BucketArgs, opts?: pulumi.CustomResourceOptions);
    }
    export interface BucketArgs { acl?: pulumi.Input<string>; policy?: pulumi.Input<string> }`,
};

export const plain = 'import * as aws from "@pulumi/aws";\n\nnew aws.s3.Bucket("é", {\n  acl: "private", // née\n});\n';
export const converted =
  'import * as s3 from "@pulumi-builders/aws/s3";\n\ns3.bucket("é", b => {\n  b.acl("private"); // née\n});\n';

export function createProject(scratch: string, files: Record<string, string | object>): string {
  const folder = mkdtempSync(path.join(scratch, "project-"));
  writeTree(folder, files);
  return folder;
}
