// The program of engine.test.ts, for both `simulate` and the real engine. Each resource's name says what it is there for.
import { Role } from "@pulumi/aws/iam";
import { Bucket } from "@pulumi/aws/s3";
import { Chart } from "@pulumi/kubernetes/helm/v4";
import * as pulumi from "@pulumi/pulumi";
import * as s3 from "@pulumi-builders/aws/s3";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";

const { version } = require("@pulumi/aws/package.json");

/** Unlike an SDK's class, it takes any inputs. */
const thing = (name: string, args: pulumi.Inputs, options: pulumi.CustomResourceOptions = {}) =>
  new pulumi.CustomResource("aws:e2e:Thing", name, args, { version, ...options });

const group = (name: string, options: pulumi.ComponentResourceOptions) =>
  new pulumi.ComponentResource("e2e:index:Group", name, {}, options);

const urnsOf = async (resources: Iterable<pulumi.Resource>) =>
  (await Promise.all([...resources].map(({ urn }) => (urn as any).promise())))
    .map((urn: string) => urn.split("::").at(-1))
    .toSorted();

/** What a transform is handed, down to where the Outputs are and what they hold. */
async function outline(value: any): Promise<unknown> {
  if (pulumi.Resource.isInstance(value)) return { resource: await urnsOf([value]) };
  if (pulumi.Output.isInstance(value)) {
    const output = value as any;
    const [known, secret, content] = await Promise.all([output.isKnown, output.isSecret, output.promise(true)]);
    return { known, secret, on: await urnsOf(await output.allResources()), content: await outline(content) };
  }
  if (typeof value !== "object" || value === null) return value;
  // A wire envelope's key must not reach the engine as one.
  const entries = Object.entries(value).map(async ([key, entry]) => [`.${key}`, await outline(entry)]);
  return Object.fromEntries(await Promise.all(entries));
}

/** Replaces the inputs with an account of them and of the options. */
const witness: pulumi.ResourceTransform = async ({ custom, props, opts }) => {
  if (!custom) return undefined;
  const dependsOn = await urnsOf(opts.dependsOn as pulumi.Resource[]);
  // An engine as old as conda-forge's doesn't hand over the parent.
  const seen = JSON.stringify({
    props: await outline(props),
    opts: await outline({ ...opts, dependsOn, parent: undefined }),
  });
  return { props: { seen: seen.replaceAll(pulumi.runtime.unknownValue, "?") } } as never;
};

const sign =
  (mark: string): pulumi.ResourceTransform =>
  ({ type, props, opts }) =>
    type === "aws:e2e:Thing" && "trail" in props ? { props: { trail: `${props["trail"]} ${mark}` }, opts } : undefined;

const passOn: pulumi.ResourceTransform = ({ props, opts }) => ({ props, opts });

/** Transforms that are registered together reach the engine in any order. */
function forStack(transform: pulumi.ResourceTransform): Promise<void> {
  pulumi.runtime.registerResourceTransform(transform);
  return (pulumi.runtime as any).awaitStackRegistrations();
}

export async function program(): Promise<pulumi.Inputs> {
  const only =
    (wanted: string, transform: pulumi.ResourceTransform): pulumi.ResourceTransform =>
    (resource) =>
      resource.name === wanted ? transform(resource) : undefined;

  const [assets, logs, other] = ["assets", "logs", "other"].map((name) => new Bucket(name)) as [Bucket, Bucket, Bucket];
  const role = new Role("role", { assumeRolePolicy: "{}" });
  const tags = { plain: "plain", secret: pulumi.secret("hush"), assets: assets.arn, both: pulumi.secret(assets.id) };
  const inputs = { tags, list: [1, logs.arn, pulumi.secret(2)], whole: logs.arn, urn2: logs.urn, plain: { a: null } };
  const tag = s3.bucket.transform((b) => b.tags.add({ logs: logs.arn, key: pulumi.secret("key") }));
  const destroy = s3.bucket.transform((b) => b.forceDestroy(true));
  const rewrite: pulumi.ResourceTransform = ({ custom, opts }) =>
    custom
      ? {
          props: { tags: { from: logs.arn } },
          opts: { ...opts, dependsOn: [other], ignoreChanges: ["tags"], retainOnDelete: true, protect: true },
        }
      : undefined;

  // Each set of transforms is a resource's own, its parent's, and the stack's.
  const cases: Record<string, [transforms: pulumi.ResourceTransform[], pulumi.Inputs]> = {
    "what is handed": [[witness], inputs],
    "what is handed after a hand-written one": [[passOn, witness], inputs],
    "hand-written, passing on": [[passOn], inputs],
    "hand-written, rewriting": [[rewrite], inputs],
    "no reply": [[() => undefined], inputs],
    ours: [[tag], { tags }],
    "two of ours": [[tag, destroy], { tags }],
    "ours, then hand-written": [[tag, passOn], { tags }],
    "hand-written, then ours": [[passOn, tag], { tags }],
  };
  const options = {
    additionalSecretOutputs: ["arn"],
    customTimeouts: { create: "1m" },
    deleteBeforeReplace: true,
    deletedWith: other,
    dependsOn: role,
    ignoreChanges: ["acl"],
    replaceOnChanges: ["bucket"],
  };
  for (const [title, [transforms, args]] of Object.entries(cases)) {
    const create = (name: string, more: pulumi.CustomResourceOptions) => {
      const all = { ...options, aliases: [{ name: `former ${name}` }], ...more };
      return args === inputs ? thing(name, args, all) : new Bucket(name, args, all);
    };
    create(`own: ${title}`, { transforms });
    const forChild = transforms.map((transform) => only(`parent's: ${title}`, transform));
    create(`parent's: ${title}`, { parent: group(`group: ${title}`, { protect: true, transforms: forChild }) });
    for (const transform of transforms) await forStack(only(`stack's: ${title}`, transform));
    create(`stack's: ${title}`, {});
  }

  await forStack(sign("stack-1"));
  await forStack(sign("stack-2"));
  const outer = group("outer", { transforms: [sign("outer")], deletedWith: other });
  const inner = group("inner", { parent: outer, transforms: [sign("inner-1"), sign("inner-2")] });
  const legacy: pulumi.ResourceTransformation = ({ opts }) => ({ props: { trail: "legacy" }, opts });
  thing("order", {}, { parent: inner, transforms: [sign("own-1"), sign("own-2")], transformations: [legacy] });

  const hidden = new Bucket("hidden", { bucket: "name" }, { additionalSecretOutputs: ["bucket"] });
  thing("reads a secret output", { from: hidden.bucket });
  thing("holds a resource", { role }, { transforms: [passOn] });

  const child = { name: "plugin's child", chart: "web", values: { spec: { from: assets.arn } } };
  new Chart("plugin", child, {
    transforms: [helm.chart.transform((c) => c.values.add({ added: pulumi.secret("s") }))],
  });

  // It fails neither.
  void pulumi.log.error("logged");
  return { plain: "plain", arn: assets.arn };
}

export function hasTwins(): void {
  for (const _ of [1, 2]) group("twin", {});
}
