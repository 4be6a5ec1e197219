import * as aws from "@pulumi/aws";
import { Chart } from "@pulumi/kubernetes/helm/v4";
import * as pulumi from "@pulumi/pulumi";
import * as awsBuilders from "@pulumi-builders/aws";
import * as lambda from "@pulumi-builders/aws/lambda";
import * as rds from "@pulumi-builders/aws/rds";
import * as s3 from "@pulumi-builders/aws/s3";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";
import { describe, expect, test } from "vitest";
import { computed, expectSame } from "../support/programs";

test("a provider, and options passed on untouched", () => {
  const options = (provider: aws.Provider): pulumi.CustomResourceOptions => ({
    provider,
    aliases: [{ name: "old" }],
    dependsOn: [provider],
    customTimeouts: { create: "1m" },
    retainOnDelete: true,
    import: "existing",
  });
  return expectSame(
    () =>
      s3.bucket(
        "b",
        undefined,
        options(awsBuilders.provider("p", (p) => p.region("eu-west-1").defaultTags.tags({ a: "1" }))),
      ),
    () =>
      new aws.s3.Bucket(
        "b",
        undefined,
        options(new aws.Provider("p", { region: "eu-west-1", defaultTags: { tags: { a: "1" } } })),
      ),
  );
});

test("a component", () =>
  expectSame(
    () => helm.chart("c", (c) => c.chart("nginx").repositoryOpts.repo(computed("repo", "r"))),
    () => new Chart("c", { chart: "nginx", repositoryOpts: { repo: computed("repo", "r") } }),
  ));

test("the SDK's constructor adds its secrets and defaults", () =>
  expectSame(
    () => rds.instance("db", (db) => db.instanceClass("db.t3.micro").password("p")),
    () => new aws.rds.Instance("db", { instanceClass: "db.t3.micro", password: "p" }),
  ));

test("a reserved word stays a function's name", () =>
  expectSame(
    () => lambda.function("f", (f) => f.role("r").runtime("any string")),
    () => new aws.lambda.Function("f", { role: "r", runtime: "any string" }),
  ));

test("a resource has the SDK's mixins", () =>
  expectSame(
    () => expect(s3.bucket("b").onObjectCreated).toBeTypeOf("function"),
    () => new aws.s3.Bucket("b"),
  ));

test("invokes: plain, with Outputs, and without args", () =>
  expectSame(
    () => {
      s3.getBucketOutput((b) => b.bucket(computed("name", "b")));
      return Promise.all([
        s3.getBucket([{ bucket: "a" }], { version: "1.0.0" }),
        awsBuilders.getRegion(),
        s3.getCanonicalUserId(),
      ]);
    },
    () => {
      aws.s3.getBucketOutput({ bucket: computed("name", "b") });
      return Promise.all([
        aws.s3.getBucket({ bucket: "a" }, { version: "1.0.0" }),
        aws.getRegion(),
        aws.s3.getCanonicalUserId(),
      ]);
    },
  ));

describe("path", () => {
  const { path } = apps.deployment;
  type Selector = Parameters<typeof path>[0];

  test.each<[string, Selector]>([
    ["spec", (d) => d.spec],
    ["spec.template.spec.containers[0].image", (d) => d.spec.template.spec.containers[0].image],
    ["spec.template.spec.containers[*].image", (d) => d.spec.template.spec.containers["*"].image],
    ["metadata.labels[*]", (d) => d.metadata.labels["*"]],
    ["metadata.labels.app", (d) => d.metadata.labels["app"]],
    ['metadata.labels["0"]', (d) => d.metadata.labels["0"]],
    ['metadata.labels["a[0] \\"é\\""]', (d) => d.metadata.labels['a[0] "é"']],
  ])("gives %s", (want, select) => expect(path(select)).toBe(want));

  test("goes on into an any field", () => {
    expect(helm.chart.path((c) => c.values["image"]["tags"][0])).toBe("values.image.tags[0]");
  });

  test.each<[string, Selector, string]>([
    // @ts-expect-error
    ["a field of a scalar", (d) => d.spec.replicas.length, 'spec.replicas: there is no "length" here.'],
    // @ts-expect-error
    ["a field of a list", (d) => d.spec.template.spec.containers.image, 'there is no "image" here.'],
    ["a string", () => "spec" as never, "path takes a function that returns one of the fields"],
    [
      "an Output as a key",
      (d) => d.metadata.labels[pulumi.output("k") as never as string],
      "an Output was used in an ordinary string",
    ],
    ["the root", (d) => d, "path takes a function that returns one of the fields"],
    ["a key that can't be quoted", (d) => d.metadata.labels["a\\"], "ends in a backslash"],
  ])("rejects %s", (_, select, message) => expect(() => path(select)).toThrow(message));
});

test("a provider has no transform", () => {
  // @ts-expect-error
  expect(awsBuilders.provider.transform).toBeUndefined();
});
