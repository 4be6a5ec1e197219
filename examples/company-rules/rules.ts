// What a platform team would publish as a library. A stack calls `enforce()` before it creates anything.
import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi-builders/aws";
import * as ec2 from "@pulumi-builders/aws/ec2";
import { policyStatementArgs } from "@pulumi-builders/aws/iam/inputs";
import * as rds from "@pulumi-builders/aws/rds";
import * as s3 from "@pulumi-builders/aws/s3";
import * as azure from "@pulumi-builders/azure-native";
import { containerArgs } from "@pulumi-builders/kubernetes/core/v1/inputs";

const denyPlainHttp = policyStatementArgs({
  Sid: "DenyPlainHttp",
  Effect: "Deny",
  Principal: "*",
  Action: "s3:*",
  Resource: "arn:aws:s3:::*",
  Condition: { Bool: { "aws:SecureTransport": "false" } },
});

export const rules = [
  aws.resourcesWith("tags").transform((r) => r.tags.$defaults({ team: "data" })),
  azure.resourcesWith("tags").transform((r) => r.tags.$defaults({ team: "data" })),
  rds.instance.transform((db) =>
    db.$options({ protect: true }).backupRetentionPeriod.$update((days) => Math.max(days ?? 0, 7)),
  ),
  // Also where the policy is JSON text.
  s3.bucketPolicy.transform((b) => b.policy.Statement.add(denyPlainHttp)),
  containerArgs.transform((c) => c.image.$update((image) => image && `mirror.example.com/${image}`)),
  ec2.securityGroup.transform((g) =>
    g.ingress.each((r) => r.cidrBlocks.$check((c) => !c?.includes("0.0.0.0/0"), "is open to the world")),
  ),
];

export function enforce(): void {
  rules.forEach((rule) => pulumi.runtime.registerResourceTransform(rule));
}
