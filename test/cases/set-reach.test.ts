import * as alb from "@pulumi/aws/alb";
import { Group } from "@pulumi/aws/autoscaling";
import { DaemonTaskDefinition } from "@pulumi/aws/ecs";
import { Policy } from "@pulumi/aws/iam";
import { Listener } from "@pulumi/aws/lb";
import { BucketV2 } from "@pulumi/aws/s3";
import { CustomResource } from "@pulumi/kubernetes/apiextensions";
import { DeploymentPatch } from "@pulumi/kubernetes/apps/v1";
import { Pod } from "@pulumi/kubernetes/core/v1";
import { Release } from "@pulumi/kubernetes/helm/v3";
import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi-builders/aws";
import * as albBuilders from "@pulumi-builders/aws/alb";
import { containerDefinitionArgs, daemonTaskDefinitionContainerDefinitionArgs } from "@pulumi-builders/aws/ecs/inputs";
import * as lb from "@pulumi-builders/aws/lb";
import * as s3 from "@pulumi-builders/aws/s3";
import * as k8s from "@pulumi-builders/kubernetes";
import { customResource } from "@pulumi-builders/kubernetes/apiextensions";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import { containerArgs, containerPatchArgs } from "@pulumi-builders/kubernetes/core/v1/inputs";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";
import { simulate } from "@pulumi-builders/testing";
import { describe, expect, test } from "vitest";
import { app } from "../support/pods";
import { computed, known } from "../support/programs";
import { findingsOf, linesOf, under } from "../support/sets";

const teamTag = aws.resourcesWith("tags").transform((r) => r.tags.$defaults({ team: "data" }));
const unprivileged = containerArgs.transform((c) => c.securityContext.privileged.$check((is) => !is, "is privileged"));
const privileged = { ...app, securityContext: { privileged: true } };

describe("a rule for one type", () => {
  const args = { loadBalancerArn: "arn", defaultActions: [] };
  const port = lb.listener.transform((l) => l.port.$update((old) => (old ?? 0) + 1));
  const ports = (stack: { resources: { inputs: any }[] }) => stack.resources.map(({ inputs }) => inputs.port);
  const both = () => [new alb.Listener("twin", args), new Listener("own", args)];

  test("covers a twin with the same fields, in a set only", async () => {
    expect(ports(await under({ port }, both))).toEqual([1, 1]);
    expect(ports(await simulate(() => (pulumi.runtime.registerResourceTransform(port), both())))).toEqual([
      undefined,
      1,
    ]);
  });

  test("gives way to a rule of its id that names the twin", async () => {
    const named = albBuilders.listener.transform((l) => l.port.$update((old) => (old ?? 0) + 10));
    expect(ports(await under({ port: [port, named] }, both))).toEqual([10, 1]);
  });

  test("leaves a twin with other fields unchecked, and says what to do", async () => {
    const keep = s3.bucket.transform((b) => b.forceDestroy(false));
    const program = () => new BucketV2("v2");
    expect(await findingsOf(under({ keep }, program))).toMatchObject([
      { status: "unchecked", message: expect.stringMatching(/Add a rule for aws:s3\/bucketV2:BucketV2.*or exempt it/) },
    ]);
    await expect(under({ keep }, program)).rejects.toThrow("keep");
    expect(await linesOf(under({ keep, other: s3.bucketV2.transform(() => {}) }, program))).toEqual([
      "keep unchecked v2",
    ]);
    expect(await linesOf(under({ keep: [keep, s3.bucketV2.transform(() => {})] }, program))).toEqual([]);
    expect(await linesOf(under({ keep }, program, { levels: { keep: "warn" } }))).toEqual(["keep warned v2"]);
    const exempt = [{ rule: "keep", type: s3.bucketV2, reason: "It is on its way out" }];
    expect(await linesOf(under({ keep }, program, { exempt }))).toEqual(["keep exempt v2"]);
  });

  test("leaves its patch unchecked", async () => {
    const replicas = apps.deployment.transform((d) => d.spec.replicas(2));
    expect(await linesOf(under({ replicas }, () => new DeploymentPatch("p")))).toEqual(["replicas unchecked p"]);
  });
});

describe("resourcesWith leaves unchecked", () => {
  test("a resource where the field has another type", async () => {
    const policy = aws.resourcesWith("policy").transform(() => {});
    const program = () => [new Policy("p", { policy: "{}" }), new Group("g", { minSize: 1, maxSize: 1 })];
    expect(await linesOf(under({ policy, teamTag }, program))).toEqual([
      "policy unchecked p",
      "teamTag changed p tags.team",
      "teamTag unchecked g",
    ]);
  });

  test("a type that the builders don't know, and no other SDK's", async () => {
    class Thing extends pulumi.CustomResource {}
    const program = () => ["aws:new:Thing", "gcp:new:Thing"].map((type) => new Thing(type, type));
    expect(await linesOf(under({ teamTag }, program))).toEqual(["teamTag unchecked aws:new:Thing"]);
  });
});

describe("a container's rule", () => {
  test("covers ephemeral containers", async () => {
    const program = () => new Pod("p", { spec: { containers: [app], ephemeralContainers: [privileged] } });
    expect(await linesOf(under({ unprivileged }, program))).toEqual([
      "unprivileged failed p spec.ephemeralContainers[0].securityContext.privileged",
    ]);
  });

  test("leaves a patch unchecked if that sets a container", async () => {
    const program = () => {
      new DeploymentPatch("scales", { spec: { replicas: 2 } });
      new DeploymentPatch("adds", { spec: known("spec", { template: { spec: { containers: [privileged] } } }) });
    };
    expect(await linesOf(under({ unprivileged }, program))).toEqual([
      "unprivileged unchecked adds spec.template.spec.containers[0]",
    ]);
    const patched = containerPatchArgs.transform((c) => c.securityContext.privileged.$check((is) => !is, "is too"));
    expect(await linesOf(under({ both: [unprivileged, patched] }, program))).toEqual([
      "both failed adds spec.template.spec.containers[0].securityContext.privileged",
    ]);
  });

  const custom = (kind: string, spec: unknown) =>
    new CustomResource(kind, { apiVersion: "example.com/v1", kind, metadata: { labels: { image: "label" } }, spec });

  test("leaves a custom resource unchecked if that has containers or an image", async () => {
    const program = () => {
      custom("Task", { steps: [known("step", { image: "i" })] });
      custom("Rollout", { template: { spec: { containers: [privileged] } } });
      custom("Certificate", { secretName: "s" });
      custom("Later", computed("spec", {}));
    };
    expect(await linesOf(under({ unprivileged }, program, {}, { preview: true }))).toEqual([
      "unprivileged deferred Later spec",
      "unprivileged unchecked Rollout spec.template.spec.containers",
      "unprivileged unchecked Task spec.steps[0].image",
    ]);
    expect(await linesOf(under({ both: [unprivileged, customResource.transform(() => {})] }, program))).toEqual([]);
  });
});

test("a Helm release is unchecked by every rule on Kubernetes' objects", async () => {
  const rules = {
    container: unprivileged,
    metadata: k8s.resourcesWith("metadata").transform(() => {}),
    deployment: apps.deployment.transform(() => {}),
    chart: helm.chart.transform(() => {}),
    teamTag,
  };
  expect(await linesOf(under(rules, () => new Release("r", { chart: "c" })))).toEqual([
    "container unchecked r",
    "deployment unchecked r",
    "metadata unchecked r",
  ]);
});

test("a rule for ECS's containers leaves those of a daemon unchecked, which have another type", async () => {
  const [tasks, daemons] = [
    containerDefinitionArgs.transform((c) => c.privileged.$check((is) => !is, "is privileged")),
    daemonTaskDefinitionContainerDefinitionArgs.transform((c) => c.privileged.$check((is) => !is, "is privileged")),
  ];
  const program = () =>
    new DaemonTaskDefinition("agent", { family: "agent", containerDefinitions: [{ image: "i", privileged: true }] });
  expect(await linesOf(under({ rule: tasks }, program))).toEqual(["rule unchecked agent"]);
  expect(await linesOf(under({ rule: [tasks, daemons] }, program))).toEqual([
    "rule failed agent containerDefinitions[0].privileged",
  ]);
});
