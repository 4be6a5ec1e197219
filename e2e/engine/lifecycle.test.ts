// One stack's life: it is deployed with the plain SDK, moves to builders, is updated and is destroyed.
// The tests are its steps, in order.
import * as awsBatch from "@pulumi/aws/batch";
import { Provider } from "@pulumi/aws/provider";
import * as awsRds from "@pulumi/aws/rds";
import * as awsS3 from "@pulumi/aws/s3";
import { CustomResource } from "@pulumi/kubernetes/apiextensions";
import * as k8sApps from "@pulumi/kubernetes/apps/v1";
import * as k8sCore from "@pulumi/kubernetes/core/v1";
import * as pulumi from "@pulumi/pulumi";
import type { Stack } from "@pulumi/pulumi/automation";
import { provider } from "@pulumi-builders/aws";
import * as batch from "@pulumi-builders/aws/batch";
import * as rds from "@pulumi-builders/aws/rds";
import * as s3 from "@pulumi-builders/aws/s3";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import { beforeAll, expect, test } from "vitest";
import { backup } from "../../examples/kubernetes-crd/builders/crds/ops.example.com/v1";
import { createStack, deployed, stateFile, useEngine, type Resources } from "../support/engine/stack";
import { scratchFolder } from "../support/project";

const folder = scratchFolder("lifecycle");

async function plain() {
  const europe = new Provider("europe", { region: "eu-west-1", defaultTags: { tags: { team: "data" } } });
  const assets = new awsS3.Bucket("assets", { tags: { tier: "hot", owner: "data" } }, { provider: europe });
  new awsS3.BucketObjectv2("index", { bucket: assets.id, source: new pulumi.asset.StringAsset("<h1>Hi</h1>") });
  const db = new awsRds.Instance("db", { instanceClass: "db.t3.micro", password: "hush-db", multiAz: false });
  const initContainers = [{ name: "fetch", image: "fetch:1", args: ["sync", assets.arn] }];
  new awsBatch.JobDefinition("report", {
    type: "container",
    eksProperties: { podProperties: { containers: [{ image: "report:1" }], initContainers } },
  });
  new k8sCore.Secret("login", { stringData: { user: "hush-user" } });
  const env = [
    { name: "DB", value: db.arn },
    { name: "TOKEN", value: pulumi.secret("hush-token") },
  ];
  const metadata = { labels: { app: "web" } };
  new k8sApps.Deployment(
    "web",
    {
      spec: {
        replicas: 0,
        selector: { matchLabels: metadata.labels },
        template: { metadata, spec: { containers: [{ name: "app", image: "web:1", env }] } },
      },
    },
    { dependsOn: assets, retainOnDelete: true },
  );
  new CustomResource("nightly", {
    apiVersion: "ops.example.com/v1",
    kind: "Backup",
    spec: {
      schedule: "0 3 * * *",
      source: { engine: "Postgres", service: db.arn, settings: { password: pulumi.secret("hush-dump") } },
    },
  });
  return { database: db.arn };
}

const withBuilders =
  ({ image = "web:1", token = pulumi.secret("hush-token") as pulumi.Input<string> } = {}) =>
  async () => {
    const europe = provider("europe", (p) => void p.region("eu-west-1").defaultTags.tags({ team: "data" }));
    const assets = s3.bucket("assets", [{ tags: { tier: "hot" } }, (b) => b.tags.add(["owner", "data"])], {
      provider: europe,
    });
    s3.bucketObjectv2("index", (o) => o.bucket(assets.id).source(new pulumi.asset.StringAsset("<h1>Hi</h1>")));
    const db = rds.instance("db", (i) => i.instanceClass("db.t3.micro").password("hush-db").multiAz(false));
    batch.jobDefinition("report", (job) => {
      job.type("container");
      job.eksProperties.podProperties.containers({ image: "report:1" });
      job.eksProperties.podProperties.initContainers((c) => c.name("fetch").image("fetch:1").args("sync", assets.arn));
    });
    core.secret("login", (s) => s.stringData(["user", "hush-user"]));
    apps.deployment(
      "web",
      (d) => {
        d.spec.replicas(0);
        d.spec.selector.matchLabels({ app: "web" });
        d.spec.template.metadata.labels({ app: "web" });
        d.spec.template.spec.containers((c) => c.name("app").image(image).env({ name: "DB", value: db.arn }));
        d.spec.template.spec.containers.each((c) => c.env.upsert({ name: "TOKEN" }, (v) => v.value(token)));
      },
      { dependsOn: assets, retainOnDelete: true },
    );
    backup("nightly", (b) => {
      b.spec.schedule("0 3 * * *");
      b.spec.source((s) =>
        s
          .engine("Postgres")
          .service(db.arn)
          .settings({ password: pulumi.secret("hush-dump") }),
      );
    });
    return { database: db.arn };
  };

let stack: Stack;
let original: Resources;

beforeAll(async () => {
  await useEngine(folder);
  stack = await createStack(folder, "lifecycle");
  await stack.up({ program: plain });
  original = await deployed(stack);
});

// The stack, the explicit provider and seven resources.
const resourceCount = 9;

test("the builder form previews as no change", async () => {
  const { changeSummary } = await stack.preview({ program: withBuilders(), expectNoChanges: true });
  expect(changeSummary).toEqual({ same: resourceCount });
});

test("control: a form whose only fault is a secret made plain previews as a change", async () => {
  const { changeSummary } = await stack.preview({ program: withBuilders({ token: "hush-token" }) });
  expect(changeSummary).toEqual({ same: resourceCount - 1, update: 1 });
});

// A preview doesn't count a changed dependency or option, so the states are compared too.
test("an update changes the one value, and no dependency or option", async () => {
  const { summary, outputs } = await stack.up({ program: withBuilders({ image: "web:2" }) });
  expect(summary.resourceChanges).toEqual({ same: resourceCount - 1, update: 1 });
  expect(outputs["database"]?.value).toBe("arn:db");

  const expected = structuredClone(original);
  expected["web"]!.inputs["spec"].template.spec.containers[0].image = "web:2";
  expect(expected["web"]).toMatchObject({ dependencies: ["assets", "db"], propertyDependencies: { spec: ["db"] } });
  expect(expected["nightly"]).toMatchObject({
    type: "kubernetes:ops.example.com/v1:Backup",
    provider: expected["web"]!["provider"],
    propertyDependencies: { spec: ["db"] },
  });
  expect(await deployed(stack)).toEqual(expected);
});

test("secrets are encrypted in the state file, and their siblings are not", () => {
  const text = stateFile(folder, stack);
  expect(text).not.toContain("hush-");
  const inputsOf = (name: string) =>
    JSON.parse(text).checkpoint.latest.resources.find(({ urn }: { urn: string }) => urn.endsWith(`::${name}`)).inputs;
  const encrypted = { ciphertext: expect.any(String) };
  expect(inputsOf("db").password).toMatchObject(encrypted);
  expect(inputsOf("login").stringData).toMatchObject(encrypted);
  expect(inputsOf("web").spec.template.spec.containers).toMatchObject([
    { image: "web:2", env: [{ value: "arn:db" }, { name: "TOKEN", value: encrypted }] },
  ]);
});

test("destroy leaves nothing", async () => {
  const { summary } = await stack.destroy();
  expect(summary.resourceChanges).toEqual({ delete: resourceCount });
  expect(await deployed(stack)).toEqual({});
});
