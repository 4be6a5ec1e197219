import { SecurityGroup } from "@pulumi/aws/ec2";
import { Instance } from "@pulumi/aws/rds";
import { Bucket, BucketPolicy } from "@pulumi/aws/s3";
import { ResourceGroup } from "@pulumi/azure-native/resources";
import { Deployment } from "@pulumi/kubernetes/apps/v1";
import * as pulumi from "@pulumi/pulumi";
import { simulate } from "@pulumi-builders/testing";
import { expect, test } from "vitest";
import { enforce } from "./rules";
import { Shop } from "./shop";

const underRules = (program: () => unknown) =>
  simulate(() => {
    enforce();
    program();
  });

const shop = (clients: pulumi.Input<string> = "10.0.0.0/16") => underRules(() => new Shop("shop", { clients }));

test("everything is tagged, and its own tags win", async () => {
  const stack = await underRules(() => [new Bucket("own", { tags: { team: "web" } }), new ResourceGroup("group")]);
  expect(stack.one(Bucket).inputs.tags).toEqual({ team: "web" });
  expect(stack.one(ResourceGroup).inputs.tags).toEqual({ team: "data" });
  expect((await shop()).one(SecurityGroup).inputs.tags).toEqual({ team: "data" });
});

test("a database is protected, and keeps a week of backups", async () => {
  const { inputs, options } = (await shop()).one(Instance);
  expect(inputs.backupRetentionPeriod).toBe(7);
  expect(options.protect).toBe(true);
});

test("a bucket's policy keeps its statements, and denies plain HTTP", async () => {
  const policy = JSON.stringify({ Version: "2012-10-17", Statement: [{ Sid: "Read", Effect: "Allow" }] });
  const stack = await underRules(() => new BucketPolicy("policy", { bucket: "assets", policy }));
  const { Statement } = JSON.parse(stack.one(BucketPolicy).inputs.policy as string);
  expect(Statement).toMatchObject([{ Sid: "Read" }, { Sid: "DenyPlainHttp" }]);
});

test("every image is mirrored, and only the secrets are secret", async () => {
  const { inputs, secrets } = (await shop()).one(Deployment);
  expect(inputs.spec?.template?.spec).toMatchObject({
    initContainers: [{ image: "mirror.example.com/shop-migrate:1.4" }],
    containers: [{ image: "mirror.example.com/shop:1.4" }],
  });
  expect(secrets).toEqual([
    "spec.template.spec.containers[0].env[0].value",
    "spec.template.spec.initContainers[0].env[0].value",
  ]);
});

test("no port is open to the world", async () => {
  await expect(shop(pulumi.output("0.0.0.0/0"))).rejects.toThrow("ingress[0].cidrBlocks: is open to the world");
});
