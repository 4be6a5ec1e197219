/** One small program three ways. */
export interface SmallProgram {
  readonly provider: string;
  readonly builders: string;
  /** Imports the SDK's root. */
  readonly root: string;
  /** Imports the SDK's modules one by one. */
  readonly modules: string;
}

function threeWays(provider: string, modules: readonly string[], builders: string, plain: string): SmallProgram {
  const imports = (scope: string): string =>
    modules.map((module) => `import * as ${module} from "${scope}/${provider}/${module}";\n`).join("");
  return {
    provider,
    builders: imports("@pulumi-builders") + builders,
    root: `import * as sdk from "@pulumi/${provider}";\n${plain.replaceAll("new ", "new sdk.")}`,
    modules: imports("@pulumi") + plain,
  };
}

export const smallPrograms: readonly SmallProgram[] = [
  threeWays(
    "aws",
    ["s3", "iam", "lambda"],
    `const bucket = s3.bucket("b", (b) => b.tags({ team: "data" }));
    s3.bucketVersioning("v", (v) => v.bucket(bucket.id).versioningConfiguration((c) => c.status("Enabled")));
    const role = iam.role("r", (r) => r.assumeRolePolicy("{}"));
    lambda.function("f", (f) => {
      f.role(role.arn).runtime("nodejs22.x").handler("index.handler");
      f.environment.variables({ BUCKET: bucket.id });
    });`,
    `const bucket = new s3.Bucket("b", { tags: { team: "data" } });
    new s3.BucketVersioning("v", { bucket: bucket.id, versioningConfiguration: { status: "Enabled" } });
    const role = new iam.Role("r", { assumeRolePolicy: "{}" });
    new lambda.Function("f", {
      role: role.arn, runtime: "nodejs22.x", handler: "index.handler",
      environment: { variables: { BUCKET: bucket.id } },
    });`,
  ),
  threeWays(
    "azure-native",
    ["resources", "storage"],
    `const group = resources.resourceGroup("g", (g) => g.tags({ team: "data" }));
    const account = storage.storageAccount("a", (a) =>
      a.resourceGroupName(group.name).kind("StorageV2").sku((s) => s.name("Standard_LRS")));
    storage.blobContainer("c", (c) => c.resourceGroupName(group.name).accountName(account.name));`,
    `const group = new resources.ResourceGroup("g", { tags: { team: "data" } });
    const account = new storage.StorageAccount("a", {
      resourceGroupName: group.name, kind: "StorageV2", sku: { name: "Standard_LRS" } });
    new storage.BlobContainer("c", { resourceGroupName: group.name, accountName: account.name });`,
  ),
];
