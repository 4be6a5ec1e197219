// More resources with twins, as in transform-cases.ts: where a rule must know what the SDK or the engine did before it.
import * as awsS3 from "@pulumi/aws/s3";
import * as awsSqs from "@pulumi/aws/sqs";
import { Registry } from "@pulumi/azure-native/containerregistry";
import * as k8sHelm from "@pulumi/kubernetes/helm/v4";
import * as pulumi from "@pulumi/pulumi";
import * as s3 from "@pulumi-builders/aws/s3";
import * as sqs from "@pulumi-builders/aws/sqs";
import * as containerregistry from "@pulumi-builders/azure-native/containerregistry";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";
import { component, secret, type Cases } from "./transform-cases";

const Version = "2012-10-17";
const deny = { Effect: "Deny", Action: "s3:*" } as const;
const allow = { Effect: "Allow", Action: "s3:GetObject" } as const;
const addStatement = s3.bucketPolicy.transform((b) => b.policy((d) => d.Version(Version).Statement.add(allow)));

export const registryArgs = { resourceGroupName: "group", sku: { name: "Basic" } };

export const secretUnknown = "keeps a secret that is unknown in a preview, and adds one";

export const ruleCases: Cases = {
  "keeps the statements of a policy in JSON text"(name, twin) {
    const args = (...Statement: object[]) => ({ bucket: "b", policy: JSON.stringify({ Version, Statement }) });
    new awsS3.BucketPolicy(name, args(deny), { transforms: [addStatement] });
    new awsS3.BucketPolicy(twin, args(deny, allow));
  },

  "keeps the statements of a policy in JSON text that is a secret Output"(name, twin, { assets }) {
    const own = { ...deny, Sid: secret("sid"), Resource: assets };
    const args = (...Statement: object[]) => ({ bucket: "b", policy: pulumi.jsonStringify({ Version, Statement }) });
    new awsS3.BucketPolicy(name, args(own), { transforms: [addStatement] });
    new awsS3.BucketPolicy(twin, args(own, allow));
  },

  "gives the objects that it creates the constructor's defaults"(name, twin) {
    const transforms = [containerregistry.registry.transform((r) => r.policies.retentionPolicy.days(3))];
    new Registry(name, registryArgs, { transforms });
    new Registry(twin, { ...registryArgs, policies: { retentionPolicy: { days: 3 } } });
  },

  "edits a plugin's component once, though that registers twice"(name, twin) {
    const chart = (child: string, args: string[], transforms: pulumi.ResourceTransform[]) =>
      new k8sHelm.Chart(
        `${child} (parent)`,
        { chart: "web", name: child, postRenderer: { command: "render", args } },
        { transforms },
      );
    chart(name, ["-q"], [helm.chart.transform((c) => c.postRenderer.args.add("--strict"))]);
    chart(twin, ["-q", "--strict"], []);
  },

  [secretUnknown](name, twin, { assets, logs }) {
    const [policy, bucket] = [pulumi.secret(assets), pulumi.secret(logs)];
    new awsS3.BucketPolicy(
      name,
      { bucket: "b", policy },
      { transforms: [s3.bucketPolicy.transform((b) => b.bucket(bucket))] },
    );
    new awsS3.BucketPolicy(twin, { bucket, policy });
  },

  "depends on the children of a component whose URN it gives"(name, twin) {
    const parent = component(name, {});
    new awsS3.Bucket(`${name} (child)`, {}, { parent });
    new awsSqs.Queue(name, {}, { transforms: [sqs.queue.transform((q) => q.policy(parent.urn))] });
    new awsSqs.Queue(twin, { policy: parent.urn });
  },

  "passes a check of a secret, and changes nothing"(name, twin, { assets }) {
    const args = { bucket: pulumi.secret(assets), tags: { token: secret("token"), team: "data" } };
    const rule = s3.bucket.transform((b) => b.$check(({ bucket, tags }) => bucket !== tags?.["token"], "is the token"));
    new awsS3.Bucket(name, args, { transforms: [rule] });
    new awsS3.Bucket(twin, args);
  },

  "makes secret just what a $when edits after reading one"(name, twin) {
    const tags = { token: secret("token"), team: "data" };
    const rule = s3.bucket.transform((b) =>
      b.$when((it) => it.tags?.["token"] !== "", { tags: { tier: "hush-gold" } }),
    );
    new awsS3.Bucket(name, { tags }, { transforms: [rule] });
    new awsS3.Bucket(twin, { tags: { ...tags, tier: secret("gold") } });
  },
};
