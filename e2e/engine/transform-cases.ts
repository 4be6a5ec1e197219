// Each transformed resource has a twin, written with the plain SDK as it should come out.
import * as awsIam from "@pulumi/aws/iam";
import * as awsRds from "@pulumi/aws/rds";
import * as awsS3 from "@pulumi/aws/s3";
import * as k8sApps from "@pulumi/kubernetes/apps/v1";
import * as k8sCore from "@pulumi/kubernetes/core/v1";
import * as k8sHelm from "@pulumi/kubernetes/helm/v4";
import * as pulumi from "@pulumi/pulumi";
import * as iam from "@pulumi-builders/aws/iam";
import * as rds from "@pulumi-builders/aws/rds";
import * as s3 from "@pulumi-builders/aws/s3";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";

export interface Givens {
  /** Depends on the bucket `assets`. */
  assets: pulumi.Output<string>;
  /** Depends on the bucket `logs`. */
  logs: pulumi.Output<string>;
  role: awsIam.Role;
}

type Env = { name: pulumi.Input<string>; value?: pulumi.Input<string> };

export const secret = (name: string) => pulumi.secret(`hush-${name}`);

/** A plain, a secret and, in a preview, an unknown value side by side. */
export const baseEnv = ({ assets }: Givens): Env[] => [
  { name: "PLAIN", value: "plain" },
  { name: "TOKEN", value: secret("token") },
  { name: "ASSETS", value: assets },
];

export const addedEnv = ({ logs }: Givens): Env[] => [
  { name: "LOGS", value: logs },
  { name: "KEY", value: secret("key") },
];

export const web = (env: Env[], replicas = 1) => ({
  spec: { replicas, selector: {}, template: { spec: { containers: [{ name: "app", image: "app:1", env }] } } },
});

export const addEnv = (env: Env[]) =>
  apps.deployment.transform((d) => d.spec.template.spec.containers.edit({ name: "app" }, (c) => c.env.addAll(env)));

const scale = (replicas: number) => apps.deployment.transform((d) => d.spec.replicas(replicas));

/** What a transform written without builders does when it changes nothing. */
export const handWritten: pulumi.ResourceTransform = ({ props, opts }) => ({ props, opts });

export const component = (name: string, options: pulumi.ComponentResourceOptions) =>
  new pulumi.ComponentResource("e2e:index:Component", `${name} (parent)`, {}, options);

/** Each makes the resource `name` and its twin. */
export type Cases = Record<string, (name: string, twin: string, givens: Givens) => void>;

export const cases: Cases = {
  "keeps the secrets and dependencies that are there, and those that it adds"(name, twin, givens) {
    new k8sApps.Deployment(name, web(baseEnv(givens)), { transforms: [addEnv(addedEnv(givens))] });
    new k8sApps.Deployment(twin, web([...baseEnv(givens), ...addedEnv(givens)]));
  },

  "reaches a component's grandchild, which inherits protect"(name, twin, givens) {
    const parent = component(`${name} inner`, { parent: component(name, { protect: true, transforms: [scale(3)] }) });
    new k8sApps.Deployment(name, web(baseEnv(givens)), { parent });
    new k8sApps.Deployment(twin, web(baseEnv(givens), 3), { protect: true });
  },

  "reaches the child of a component in a plugin"(name, twin, givens) {
    const chart = (child: string, replicas: number, transforms: pulumi.ResourceTransform[]) =>
      new k8sHelm.Chart(
        `${child} (parent)`,
        { chart: "web", name: child, values: web(baseEnv(givens), replicas) },
        { protect: true, transforms },
      );
    chart(name, 1, [scale(3)]);
    chart(twin, 3, []);
  },

  "edits the inputs of a component in a plugin"(name, twin, givens) {
    const transforms = [helm.chart.transform((c) => c.values.add({ metadata: { name: givens.logs } }))];
    const values = web(baseEnv(givens));
    new k8sHelm.Chart(`${name} (parent)`, { chart: "web", name, values }, { transforms });
    new k8sHelm.Chart(`${twin} (parent)`, {
      chart: "web",
      name: twin,
      values: { ...values, metadata: { name: givens.logs } },
    });
  },

  "meets another of ours: its own runs first, and its parent's sees the result"(name, twin, givens) {
    const rename = apps.deployment.transform((d) => {
      d.spec.replicas(3);
      d.spec.template.spec.containers.each((c) => c.env.edit({ name: "LOGS" }, (v) => v.name("LOG_BUCKET")));
    });
    const parent = component(name, { protect: true, transforms: [rename] });
    new k8sApps.Deployment(name, web(baseEnv(givens)), { parent, transforms: [addEnv(addedEnv(givens)), scale(2)] });
    const [logs, key] = addedEnv(givens);
    const env = [...baseEnv(givens), { ...logs!, name: "LOG_BUCKET" }, key!];
    new k8sApps.Deployment(twin, web(env, 3), { protect: true });
  },

  "can be chained with another inside a hand-written one"(name, twin, givens) {
    const both: pulumi.ResourceTransform = async (resource) => {
      const first = await addEnv(addedEnv(givens))(resource);
      return scale(3)({ ...resource, props: first!.props });
    };
    new k8sApps.Deployment(name, web(baseEnv(givens)), { transforms: [both] });
    new k8sApps.Deployment(twin, web([...baseEnv(givens), ...addedEnv(givens)], 3));
  },

  "edits beside a raw unknown, after a hand-written transform"(name, twin, { assets }) {
    const parent = component(name, { transforms: [handWritten, s3.bucket.transform((b) => b.tags.add({ a: "b" }))] });
    new awsS3.Bucket(name, { bucket: assets, tags: { source: assets } }, { parent });
    // A transform that returns the options makes the SDK spell this one out.
    new awsS3.Bucket(twin, { bucket: assets, tags: { source: assets, a: "b" } }, { deleteBeforeReplace: false });
  },

  "edits inside a value that is wholly unknown in a preview"(name, twin, { assets, logs }) {
    const tags = assets.apply((arn) => ({ arn }));
    new awsS3.Bucket(name, { tags }, { transforms: [s3.bucket.transform((b) => b.tags.add({ logs }))] });
    new awsS3.Bucket(twin, { tags: pulumi.all([assets, logs]).apply(([arn, logs]) => ({ arn, logs })) });
  },

  "keeps the dependency of an Output that resolves to nothing"(name, twin, { logs }) {
    const nothing = logs.apply((): string => undefined!);
    const transforms = [core.service.transform((s) => s.metadata.namespace(nothing))];
    new k8sCore.Service(name, { metadata: { name: "web" } }, { transforms });
    new k8sCore.Service(twin, { metadata: { name: "web", namespace: nothing } });
  },

  "depends on a resource that it gives as a value"(name, twin, { role }) {
    const transforms = [iam.rolePolicyAttachment.transform((a) => a.role(role))];
    new awsIam.RolePolicyAttachment(name, { policyArn: "arn:policy", role: "old" }, { transforms });
    new awsIam.RolePolicyAttachment(twin, { policyArn: "arn:policy", role });
  },

  "makes a field secret where the SDK's constructor would"(name, twin) {
    const args = { instanceClass: "db.t3.micro" };
    new awsRds.Instance(name, args, { transforms: [rds.instance.transform((db) => db.password("hush-password"))] });
    new awsRds.Instance(twin, { ...args, password: "hush-password" });
  },

  "keeps the dependency of a field that it makes secret"(name, twin, { logs }) {
    const args = { instanceClass: "db.t3.micro" };
    new awsRds.Instance(name, args, { transforms: [rds.instance.transform((db) => db.password(logs))] });
    new awsRds.Instance(twin, { ...args, password: logs });
  },

  "adds to a map that the SDK's constructor made secret"(name, twin) {
    const transforms = [core.secret.transform((s) => s.stringData.add({ b: "hush-b" }))];
    new k8sCore.Secret(name, { stringData: { a: "hush-a" } }, { transforms });
    new k8sCore.Secret(twin, { stringData: { a: "hush-a", b: "hush-b" } });
  },

  "can read the program's stack"(name, twin) {
    new awsS3.Bucket(name, {}, { transforms: [s3.bucket.transform((b) => b.tags({ stack: pulumi.getStack() }))] });
    new awsS3.Bucket(twin, { tags: { stack: pulumi.getStack() } });
  },

  "unsets a field"(name, twin) {
    const transforms = [s3.bucket.transform((b) => b.forceDestroy(undefined).tags.remove("owner"))];
    new awsS3.Bucket(name, { forceDestroy: true, tags: { owner: "me", team: "data" } }, { transforms });
    new awsS3.Bucket(twin, { tags: { team: "data" } });
  },

  "changes no option"(name, twin, { role }) {
    const options = {
      retainOnDelete: true,
      dependsOn: role,
      ignoreChanges: ["tags"],
      additionalSecretOutputs: ["arn"],
      customTimeouts: { create: "5m" },
    };
    new awsS3.Bucket(name, {}, { ...options, transforms: [s3.bucket.transform((b) => b.forceDestroy(true))] });
    new awsS3.Bucket(twin, { forceDestroy: true }, options);
  },

  "is told the resource's name, type and options"(name, twin) {
    const tag = s3.bucket.transform((b, { name, type, opts }) => b.tags({ name, type, protect: `${opts.protect}` }));
    new awsS3.Bucket(name, {}, { parent: component(name, { protect: true, transforms: [tag] }) });
    new awsS3.Bucket(twin, { tags: { name, type: "aws:s3/bucket:Bucket", protect: "true" } }, { protect: true });
  },

  "leaves other types alone"(name, twin, { assets }) {
    const args = { tags: { assets, token: secret("token") } };
    new awsS3.Bucket(name, args, { transforms: [scale(3)] });
    new awsS3.Bucket(twin, args);
  },

  "doesn't ask for the required fields of an object that was there"(name, twin) {
    new k8sApps.Deployment(name, { spec: { paused: true } as never }, { transforms: [scale(3)] });
    new k8sApps.Deployment(twin, { spec: { paused: true, replicas: 3 } as never });
  },

  "works for a whole stack"(name, twin, { assets }) {
    pulumi.runtime.registerResourceTransform(
      core.configMap.transform((map, resource) => resource.name === name && map.data.add({ key: secret("key") })),
    );
    new k8sCore.ConfigMap(name, { data: { assets } });
    new k8sCore.ConfigMap(twin, { data: { assets, key: secret("key") } });
  },
};

/** What Pulumi itself gets wrong in an inline program: see docs/rules.md. */
export const localCases: Cases = {
  "edits inside a raw secret, after a hand-written transform"(name, twin) {
    const env = [{ name: "TOKEN", value: secret("token") }];
    const added = [{ name: "MODE", value: "fast" }];
    new k8sApps.Deployment(name, web(env), { transforms: [handWritten, addEnv(added)] });
    // Where the first reply has a raw secret, the SDK hoists it to its top-level property for the next transform.
    new k8sApps.Deployment(twin, web([...env, ...added]), { transforms: [handWritten, handWritten] });
  },

  "keeps a resource that is there as a value"(name, twin, { role }) {
    const transforms = [iam.rolePolicyAttachment.transform((a) => a.policyArn("arn:new"))];
    new awsIam.RolePolicyAttachment(name, { policyArn: "arn:old", role }, { transforms });
    new awsIam.RolePolicyAttachment(twin, { policyArn: "arn:new", role });
  },
};
