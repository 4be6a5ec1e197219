// The programs of transforms.test.ts.
import { setTimeout } from "node:timers/promises";
import * as awsIam from "@pulumi/aws/iam";
import * as awsS3 from "@pulumi/aws/s3";
import { Registry } from "@pulumi/azure-native/containerregistry";
import * as k8sApps from "@pulumi/kubernetes/apps/v1";
import * as k8sCore from "@pulumi/kubernetes/core/v1";
import * as pulumi from "@pulumi/pulumi";
import * as iam from "@pulumi-builders/aws/iam";
import * as s3 from "@pulumi-builders/aws/s3";
import * as containerregistry from "@pulumi-builders/azure-native/containerregistry";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import { registryArgs, ruleCases } from "./rule-cases";
import { addedEnv, addEnv, baseEnv, cases, component, handWritten, localCases, web } from "./transform-cases";
import type { Cases, Givens } from "./transform-cases";

export const inlineCases: Cases = { ...cases, ...ruleCases };
export const allCases: Cases = { ...inlineCases, ...localCases };

/** Transforms without builders. Each goes wrong in one way, which shows that the tests can see it. */
function declareControls({ assets }: Givens): void {
  const edit =
    (props: object, opts: object = {}): pulumi.ResourceTransform =>
    (resource) => ({ props: { ...resource.props, ...props }, opts: { ...resource.opts, ...opts } });
  new awsS3.Bucket("loses a dependency", { tags: { assets } }, { transforms: [handWritten] });
  new k8sCore.Secret("leaks a secret", {}, { transforms: [edit({ stringData: { a: "hush-leaked" } })] });
  const parent = component("loses protect", { protect: true });
  new awsS3.Bucket("loses protect", {}, { parent, transforms: [edit({}, { protect: false })] });
}

/** Builders' transforms inside hand-written ones. */
function declareWrapped({ assets, logs }: Givens): void {
  const reading: pulumi.ResourceTransform = async (resource) => {
    const { props } = (await s3.bucket.transform((b) => b.tags.add({ logs }))(resource))!;
    const tags = pulumi.output(props["tags"]).apply((all) => ({ ...all, count: `${Object.keys(all).length}` }));
    return { props: { ...props, tags } } as pulumi.ResourceTransformResult;
  };
  new awsS3.Bucket("read as Inputs", { tags: { assets } }, { transforms: [reading] });

  // An error would end the run, and a run for each takes seconds.
  const privately = containerregistry.registry.transform((r) => r.$defaults({ publicNetworkAccess: "Disabled" }));
  const catching: pulumi.ResourceTransform = (resource) =>
    Promise.resolve(privately(resource)).catch(({ message }) => ({ props: { message }, opts: resource.opts }));
  new Registry("default over a default", registryArgs, { transforms: [catching] });
}

function declareAll(all: Cases): void {
  // Registered late, so that transforms have to wait for it on every run, and not just on a busy machine.
  const logs = new awsS3.Bucket("logs", { bucket: setTimeout(2000, "logs") });
  const givens = {
    assets: new awsS3.Bucket("assets").arn,
    logs: logs.arn,
    role: new awsIam.Role("role", { assumeRolePolicy: "{}" }),
  };
  for (const [name, declare] of Object.entries(all)) declare(name, `${name} (twin)`, givens);
  declareControls(givens);
  declareWrapped(givens);

  // The engine treats these two in its own way, so they have no twin.
  // Without `dependsOn`, a CLI before 3.181 can deadlock: see docs/rules.md.
  const parent = component("inherited", { dependsOn: logs, transforms: [addEnv(addedEnv(givens))] });
  new k8sApps.Deployment("inherited", web(baseEnv(givens)), { parent });
  const transforms = [s3.bucketObjectv2.transform((object) => object.key("hello"))];
  new awsS3.BucketObjectv2("asset", { bucket: "b", source: new pulumi.asset.StringAsset("hello") }, { transforms });
}

export const inline = async () => declareAll(inlineCases);

export const local = async () => declareAll(allCases);

export async function leavesOutRequiredField() {
  const transforms = [apps.deployment.transform((d) => d.spec.template.spec.containers.add((c) => void c.image("x")))];
  // The dependency makes `spec` an Output, so the error comes when that resolves.
  new k8sApps.Deployment("web", web([{ name: "ASSETS", value: new awsS3.Bucket("assets").arn }]), { transforms });
}

export async function changesOptions() {
  const transforms = [s3.bucket.transform((_, { opts }) => void opts.ignoreChanges!.push("tags"))];
  new awsS3.Bucket("web", {}, { transforms });
}

export async function holdsResource() {
  const role = new awsIam.Role("role", { assumeRolePolicy: "{}" });
  const transforms = [iam.rolePolicyAttachment.transform((a) => a.policyArn("arn:new"))];
  new awsIam.RolePolicyAttachment("web", { policyArn: "arn:old", role }, { transforms });
}

const refuseName = (b: s3.BucketArgsBuilder) => b.bucket.$check((name) => !name?.startsWith("hush"), "is refused");
const secretName = () => pulumi.secret(new awsS3.Bucket("assets").arn.apply((arn) => `hush-${arn}`));

export async function failsCheck() {
  s3.bucket("web", [{ bucket: secretName() }, refuseName]);
}

export async function failsCheckInRule() {
  new awsS3.Bucket("web", { bucket: secretName() }, { transforms: [s3.bucket.transform(refuseName)] });
}
