import { TaskDefinition } from "@pulumi/aws/ecs";
import { Key } from "@pulumi/aws/kms";
import { BucketPolicy } from "@pulumi/aws/s3";
import type { iam } from "@pulumi/aws/types/input";
import * as pulumi from "@pulumi/pulumi";
import * as ecs from "@pulumi-builders/aws/ecs";
import { containerDefinitionArgs } from "@pulumi-builders/aws/ecs/inputs";
import {
  policyDocumentArgs,
  policyStatementArgs,
  type PolicyDocumentArgsBuilder,
  type PolicyStatementArgsBuilder,
} from "@pulumi-builders/aws/iam/inputs";
import * as kms from "@pulumi-builders/aws/kms";
import * as s3 from "@pulumi-builders/aws/s3";
import type { Block, Part } from "@pulumi-builders/core";
import { jsonSchemaPropsArgs } from "@pulumi-builders/kubernetes/apiextensions/v1/inputs";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";
import { describe, expect, test } from "vitest";
import { computed, expectError, expectSame, known } from "../support/programs";

const Version = "2012-10-17";
const deny: iam.PolicyStatement = { Sid: "Deny", Effect: "Deny", Action: "s3:*" };
const allow: iam.PolicyStatement = { Sid: "Allow", Effect: "Allow", Action: "s3:GetObject" };
const text = (...Statement: object[]) => JSON.stringify({ Version, Statement });

const edited = (policy: unknown, part: Part<s3.BucketPolicyArgsBuilder>) =>
  s3.bucketPolicyArgs({ bucket: "b", policy: policy as string }, part).policy;

describe.each<[string, Part<s3.BucketPolicyArgsBuilder>, string]>([
  ["a block", (b) => b.policy((d) => d.Version(Version).Statement.add(allow)), text(deny, allow)],
  ["a path", (b) => b.policy.Statement.addFirst(allow), text(allow, deny)],
  ["partial args", { policy: { Id: "id" } }, JSON.stringify({ Version, Statement: [deny], Id: "id" })],
  ["$defaults", (b) => b.policy.$defaults({ Version: "2008-10-17" }), text(deny)],
  ["$ifSet", (b) => b.policy.$ifSet((d) => d.Statement.add(allow)), text(deny, allow)],
  ["$merge", (b) => b.policy.$merge({ Statement: [allow] }, { Statement: "Sid" }), text(deny, allow)],
  ["$json", (b) => b.policy.$json(policyDocumentArgs).Statement.add(allow), text(deny, allow)],
])("%s over a policy in JSON text keeps its statements", (_, part, want) => {
  test.each([
    ["plain", (value: string) => value],
    ["an Output", (value: string) => computed("text", value)],
    ["a secret", (value: string) => pulumi.secret(value)],
  ])("if that is %s", (_, wrap) =>
    expectSame(
      () => s3.bucketPolicy("p", [{ bucket: "b", policy: wrap(text(deny)) }, part]),
      () => new BucketPolicy("p", { bucket: "b", policy: wrap(want) }),
    ),
  );

  test.each(["hush", "", "[1]", '"hush"', '{ "hush": 1, }'])("and throws on %j, without quoting it", (policy) => {
    expect(() => edited(policy, part)).toThrow(
      /policy: holds a string that is not a JSON object, so it can't be edited as one.$/,
    );
  });
});

describe("JSON text", () => {
  const add: Block<s3.BucketPolicyArgsBuilder> = (b) => b.policy.Statement.add(allow);

  test("keeps unknown keys, nulls and the order of keys, also of those that look like numbers", () => {
    const policy = '\uFEFF{\r\n "z": {"b": null, "80": 1.5, "é": [], "__proto__": 1}, "Statement": []\r\n}';
    expect(edited(policy, add)).toBe(
      `{"z":{"b":null,"80":1.5,"é":[],"__proto__":1},"Statement":[${JSON.stringify(allow)}]}`,
    );
  });

  test.each<[string, Block<s3.BucketPolicyArgsBuilder>]>([
    ["a check", (b) => b.policy((d) => d.$check(({ Statement }) => Statement.length === 1, "is not one"))],
    ["the same value", (b) => b.policy.Version(Version)],
    ["a removal of nothing", (b) => b.policy.Statement.remove({ Sid: "None" })],
    ["an edit that is undone", (b) => b.policy((d) => d.Statement.add(allow).Statement.remove({ Sid: "Allow" }))],
  ])("is untouched by %s", (_, block) => {
    const policy = JSON.stringify({ Version, Statement: [deny] }, undefined, 2);
    expect(edited(policy, block)).toBe(policy);
  });

  test("has a Statement that is one object as a list of one, as does an object", () => {
    const policy = { Version, Statement: deny };
    expect(edited(JSON.stringify(policy), add)).toBe(text(deny, allow));
    expect(edited(policy, add)).toEqual({ Version, Statement: [deny, allow] });
    const checked = s3.bucketPolicyArgs((b) => {
      b.bucket("b").policy(policy as never);
      b.policy.Statement.$check((all) => all?.[0]?.Sid === "Deny", "is not a list");
    });
    expect(checked.policy).toEqual(policy);
  });

  test.each(["9007199254740993", "-12345678901234567890", "0.12345678901234567890123", "1e400"])(
    "with %s is an error, never a rounded number",
    (number) => expect(() => edited(`{"Id":${number}}`, add)).toThrow("a number that JavaScript would round"),
  );

  test("with a key twice is an error", () => {
    expect(() => edited('{"Statement":[],"Statement":[]}', add)).toThrow("a key twice");
  });

  test("is secret, unknown and dependent if anything in it is", () =>
    expectSame(
      () =>
        kms.key("k", (k) => {
          k.policy(text(deny));
          const { Statement } = k.policy.$json(policyDocumentArgs);
          Statement.add({ ...allow, Resource: computed("arn", "arn") }, (s) =>
            s.Effect("Deny").Sid(pulumi.secret("S")),
          );
        }),
      () => {
        const Statement = [
          deny,
          { ...allow, Resource: computed("arn", "arn") },
          { Effect: "Deny", Sid: pulumi.secret("S") },
        ];
        new Key("k", { policy: pulumi.jsonStringify({ Version, Statement }) });
      },
    ));

  test("starts empty in an unset field, and its new objects are checked", async () => {
    const json = (k: kms.KeyArgsBuilder) => k.policy.$json(policyDocumentArgs);
    expect(kms.keyArgs((k) => json(k)((d) => d.Version(Version).Statement(deny)))).toEqual({ policy: text(deny) });
    expect(kms.keyArgs((k) => json(k).Statement.remove({ Sid: "None" }))).toEqual({});
    await expectError(() => kms.key("k", (k) => json(k).Statement.add(deny)), "missing required field policy.Version");
  });

  test("is what a later test, change or where reads", () => {
    expect(edited(text(deny), (b) => (add(b), b.policy.$update((policy) => `${policy}\n`)))).toBe(
      `${text(deny, allow)}\n`,
    );
    expect(() => edited(text(deny), (b) => (add(b), b.policy.$check((p) => p === text(deny), "grew")))).toThrow("grew");
  });

  test("takes a sidecar for ECS, where the SDK's type is plain and the Output waits in the text", () =>
    expectSame(
      () =>
        ecs.taskDefinition("t", (t) => {
          t.family("web").containerDefinitions(known("base", JSON.stringify([{ name: "app", image: "app:1" }])));
          const containers = t.containerDefinitions.$json([containerDefinitionArgs]);
          containers.add((c) => c.name("proxy").image("proxy:1").portMappings({ containerPort: 80 }));
          containers.edit({ name: "app" }, (c) =>
            c.environment.upsert({ name: "URL" }, (v) => v.value(computed("url", "u"))),
          );
        }),
      () => {
        const app = {
          name: known("base", "app"),
          image: "app:1",
          environment: [{ name: "URL", value: computed("url", "u") }],
        };
        const proxy = { name: "proxy", image: "proxy:1", portMappings: [{ containerPort: 80 }] };
        new TaskDefinition("t", { family: "web", containerDefinitions: pulumi.jsonStringify([app, proxy]) });
      },
    ));

  test("needs an args function for its type, and text of that kind", () => {
    expect(() => kms.keyArgs((k) => void k.policy.$json({} as never))).toThrow("$json takes an args function");
    expect(() => kms.keyArgs({ policy: text() }, (k) => k.policy.$json([policyStatementArgs]).add(allow))).toThrow(
      "not a JSON list",
    );
  });

  test("in an any field is not replaced by partial args", () => {
    expect(() =>
      helm.chartArgs({ chart: "c", values: { policy: text(deny) } }, { values: { policy: { Id: "id" } } }),
    ).toThrow("values.policy: holds JSON text");
  });
});

describe("a union", () => {
  test("takes a block for the same type of another module; an object stays one, and an unset one becomes one", () => {
    const policy: Block<PolicyDocumentArgsBuilder> = (d) => d.Version(Version).Statement.add(allow);
    expect(edited({ Version, Statement: [deny] }, (b) => b.policy(policy))).toEqual({
      Version,
      Statement: [deny, allow],
    });
    expect(edited(undefined, (b) => b.policy.$use(policy))).toEqual({ Version, Statement: [allow] });
  });

  test("of T and T[] has the list operations, and a lone T is a list of one", () => {
    const action = (part: Part<PolicyStatementArgsBuilder>) => policyStatementArgs(allow, part).Action;
    expect(action((s) => s.Action.add("s3:PutObject"))).toEqual(["s3:GetObject", "s3:PutObject"]);
    expect(action((s) => s.Action.addMissing("s3:GetObject").Action.remove("other"))).toBe("s3:GetObject");
    expect(action((s) => s.Action.remove((name) => name.startsWith("s3:")))).toEqual([]);
  });

  test("doesn't let a block drop another member", () => {
    const base = { items: [{ type: "string" }] };
    expect(() => jsonSchemaPropsArgs(base, (s) => s.items((item) => item.type("number")))).toThrow(
      "items: holds a list",
    );
  });

  test("keeps a principal that is several members at once", () => {
    const Principal = { AWS: "a", Service: "s" };
    expect(policyStatementArgs({ ...allow, Principal }, { Principal: { AWS: "b" } }).Principal).toEqual({
      AWS: "b",
      Service: "s",
    });
  });
});
