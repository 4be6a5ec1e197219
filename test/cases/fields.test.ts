// Every call form of every kind of field.
import * as aws from "@pulumi/aws";
import { SqlResourceSqlContainer } from "@pulumi/azure-native/cosmosdb";
import { Endpoint } from "@pulumi/azure-native/storagemover";
import { Runbook } from "@pulumi/azure-native/automation";
import { CustomResource } from "@pulumi/kubernetes/apiextensions";
import { ControllerRevision } from "@pulumi/kubernetes/apps/v1";
import * as pulumi from "@pulumi/pulumi";
import * as ec2 from "@pulumi-builders/aws/ec2";
import * as iam from "@pulumi-builders/aws/iam";
import * as s3 from "@pulumi-builders/aws/s3";
import * as automation from "@pulumi-builders/azure-native/automation";
import * as cosmosdb from "@pulumi-builders/azure-native/cosmosdb";
import * as storagemover from "@pulumi-builders/azure-native/storagemover";
import { nfsMountEndpointPropertiesArgs } from "@pulumi-builders/azure-native/storagemover/inputs";
import type { Block } from "@pulumi-builders/core";
import * as apiextensions from "@pulumi-builders/kubernetes/apiextensions";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import { podSpecArgs, type PodSpecArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";
import { describe, expect, test } from "vitest";
import { app, expectSpec, expectSpecError, proxy, type PodSpec } from "../support/pods";
import { computed, expectError, expectSame } from "../support/programs";

type Row = [name: string, edit: Block<PodSpecArgsBuilder>, want: () => Partial<PodSpec>];

const check = (_: string, edit: Row[1], want: Row[2]) => expectSpec(edit, want);

describe("a scalar", () => {
  test.each<Row>([
    ["takes a Promise", (s) => s.hostname(Promise.resolve("h")), () => ({ hostname: "h" })],
    ["keeps its last value", (s) => s.hostname("a").hostname("b"), () => ({ hostname: "b" })],
    ["is unset by undefined", (s) => s.hostname("a").hostname(undefined), () => ({})],
    ["is unset by null", (s) => s.hostname("a").hostname(null), () => ({})],
  ])("%s", check);

  test("takes an asset", () =>
    expectSame(
      () => s3.bucketObjectv2("o", (o) => o.bucket("b").source(new pulumi.asset.StringAsset("text"))),
      () => new aws.s3.BucketObjectv2("o", { bucket: "b", source: new pulumi.asset.StringAsset("text") }),
    ));

  test("takes a resource", () =>
    expectSame(
      () => iam.rolePolicy("p", (p) => p.role(iam.role("r", { assumeRolePolicy: "{}" })).policy("{}")),
      () => new aws.iam.RolePolicy("p", { role: new aws.iam.Role("r", { assumeRolePolicy: "{}" }), policy: "{}" }),
    ));

  test.for([null, 0, false, "", [], [[1]], { a: null }])("of type any holds %j", (data) =>
    expectSame(
      () => apps.controllerRevision("r", (r) => r.data(data)),
      () => new ControllerRevision("r", { data }),
    ),
  );
});

describe("an object", () => {
  const user = { runAsUser: 1 };
  test.each<Row>([
    [
      "is replaced by a value",
      (s) => s.securityContext(user).securityContext({ fsGroup: 2 }),
      () => ({ securityContext: { fsGroup: 2 } }),
    ],
    [
      "is edited by a block",
      (s) => s.securityContext(user).securityContext((c) => c.fsGroup(2)),
      () => ({ securityContext: { ...user, fsGroup: 2 } }),
    ],
    ["is created by an empty block", (s) => s.securityContext(() => {}), () => ({ securityContext: {} })],
    [
      "is created by a path",
      (s) => s.securityContext.seLinuxOptions.user("u"),
      () => ({ securityContext: { seLinuxOptions: { user: "u" } } }),
    ],
    ["is unset", (s) => s.securityContext(user).securityContext(null), () => ({})],
    [
      "is edited by $ifSet",
      (s) => s.securityContext(user).securityContext.$ifSet((c) => c.fsGroup(2)),
      () => ({ securityContext: { ...user, fsGroup: 2 } }),
    ],
    [
      "is edited by an async block, before the calls that follow",
      (s) => {
        s.securityContext(async (c) =>
          c
            .runAsGroup(3)
            .runAsUser(await Promise.resolve(1))
            .fsGroup(1),
        );
        s.securityContext.fsGroup(2);
      },
      () => ({ securityContext: { runAsGroup: 3, runAsUser: 1, fsGroup: 2 } }),
    ],
    [
      "keeps the secrets and dependencies of nested async blocks",
      (s) =>
        s.securityContext(async (c) => {
          await Promise.resolve();
          c.seLinuxOptions(async (o) => o.user(pulumi.secret(await Promise.resolve("u"))).role(computed("role", "r")));
        }),
      () => ({ securityContext: { seLinuxOptions: { user: pulumi.secret("u"), role: computed("role", "r") } } }),
    ],
  ])("%s", check);

  test("a call returns the builder, and a call through a path nothing", () => {
    podSpecArgs((s) => {
      expect(s.containers(app) === s).toBe(true);
      expect(s.containers.add(proxy) === s).toBe(true);
      expect(s.$use({}) === s).toBe(true);
      expect(s.securityContext.runAsUser(1) satisfies void).toBeUndefined();
      expect(s.dnsConfig.searches.add("a") satisfies void).toBeUndefined();
      expect(s.securityContext.$use({}) satisfies void).toBeUndefined();
      expect(s.securityContext.$defaults({}) satisfies void).toBeUndefined();
      expect(s.securityContext.$ifSet(() => {}) satisfies void).toBeUndefined();
    });
  });

  test("keys are in call order", () => {
    const spec = podSpecArgs((s) =>
      s.subdomain("s").containers(app).nodeSelector(["z", "1"], ["a", "2"]).hostname("h"),
    );
    expect(Object.keys(spec)).toEqual(["subdomain", "containers", "nodeSelector", "hostname"]);
    expect(Object.keys(spec.nodeSelector!)).toEqual(["z", "a"]);
  });
});

describe("a list", () => {
  const searches = (value: pulumi.Input<pulumi.Input<string>[]>) => ({ dnsConfig: { searches: value } });
  test.each<Row>([
    ["is empty with no arguments", (s) => s.dnsConfig.searches(), () => searches([])],
    ["is replaced by a second call", (s) => s.dnsConfig((d) => d.searches("a").searches("b")), () => searches(["b"])],
    ["is unset by undefined", (s) => s.volumes({ name: "v" }).volumes(undefined), () => ({})],
    ["skips undefined", (s) => s.dnsConfig.searches("a", undefined, ""), () => searches(["a", ""])],
    ["skips false among objects", (s) => s.containers(false, proxy, undefined), () => ({ containers: [proxy] })],
    [
      "is lifted by a lone Output of an item",
      (s) => s.dnsConfig.searches(computed("a", "a")),
      () => searches(computed("a", ["a"])),
    ],
    [
      "is secret by a lone secret",
      (s) => s.dnsConfig.searches(pulumi.secret("a")),
      () => searches(pulumi.secret(["a"])),
    ],
    [
      "keeps an Output in an array to its item",
      (s) => s.dnsConfig.searches([computed("a", "a")]),
      () => searches([computed("a", "a")]),
    ],
    [
      "keeps an added Output to its item",
      (s) => s.dnsConfig.searches.add(pulumi.secret("a"), "b"),
      () => searches([pulumi.secret("a"), "b"]),
    ],
    [
      "takes addAll",
      (s) => s.dnsConfig((d) => d.searches("a").searches.addAll(["b", "c"])),
      () => searches(["a", "b", "c"]),
    ],
    [
      "takes addAll of an Output",
      (s) => s.dnsConfig((d) => d.searches("a").searches.addAll(computed("b", ["b"]))),
      () => searches(computed("b", ["a", "b"])),
    ],
    [
      "removes every equal value",
      (s) => s.dnsConfig((d) => d.searches("a", "b", "a", "c").searches.remove("a", "c", "x")),
      () => searches(["b"]),
    ],
    ["stays when emptied", (s) => s.dnsConfig((d) => d.searches("a").searches.remove("a")), () => searches([])],
    [
      "mixes values, Inputs and blocks",
      (s) =>
        s.containers(
          app,
          computed("proxy", proxy),
          (c) => c.name("a"),
          async (c) => c.name(await Promise.resolve("b")),
        ),
      () => ({ containers: [app, computed("proxy", proxy), { name: "a" }, { name: "b" }] }),
    ],
  ])("%s", check);

  test("of lists is called with the whole list, and add takes an array as one item", async () => {
    const ids = { accountName: "a", databaseName: "d", resourceGroupName: "g" };
    const [byName, byAge] = [[{ path: "/name" }], [{ path: "/age" }]];
    await expectSame(
      () =>
        cosmosdb.sqlResourceSqlContainer("c", (c) => {
          c.$use(ids).resource.id("c");
          c.resource.indexingPolicy((p) => p.compositeIndexes([byName]).compositeIndexes.add(byAge));
        }),
      () =>
        new SqlResourceSqlContainer("c", {
          ...ids,
          resource: { id: "c", indexingPolicy: { compositeIndexes: [byName, byAge] } },
        }),
    );
    await expectError(
      // @ts-expect-error
      () => cosmosdb.sqlResourceSqlContainer("c", (c) => c.resource.indexingPolicy.compositeIndexes(byName, byAge)),
      "takes the whole list, but got 2 arguments",
    );
  });
});

describe("a list of objects", () => {
  const limited = { name: "db", resources: { limits: { cpu: "1", memory: "1Gi" } } };
  test.each<Row>([
    [
      "each edits every item",
      (s) => s.containers.add(proxy).containers.each((c) => c.tty(true)),
      () => ({
        containers: [
          { ...app, tty: true },
          { ...proxy, tty: true },
        ],
      }),
    ],
    [
      "each does not reach later items",
      (s) => s.containers.each((c) => c.tty(true)).containers.add(proxy),
      () => ({ containers: [{ ...app, tty: true }, proxy] }),
    ],
    ["each may match nothing", (s) => s.containers.each({ name: "x" }, (c) => c.tty(true)), () => ({})],
    ["remove may match nothing", (s) => s.containers.remove({ name: "x" }), () => ({})],
    [
      "where compares deeply",
      (s) => s.containers.add(limited).containers.remove({ resources: { limits: { cpu: "1" } } }),
      () => ({}),
    ],
    [
      "an empty object in where matches any object",
      (s) => s.volumes({ name: "a", emptyDir: { medium: "Memory" } }, { name: "b" }).volumes.remove({ emptyDir: {} }),
      () => ({ volumes: [{ name: "b" }] }),
    ],
    ["where needs every field to match", (s) => s.containers.remove({ name: "app", image: "app:2" }), () => ({})],
    [
      "upsert edits a match",
      (s) => s.containers.upsert({ name: "app" }, (c) => c.image("app:2")),
      () => ({ containers: [{ name: "app", image: "app:2" }] }),
    ],
    [
      "upsert adds an item that starts as where",
      (s) => s.volumes.upsert({ name: "v" }, (v) => v.emptyDir({})),
      () => ({ volumes: [{ name: "v", emptyDir: {} }] }),
    ],
  ])("%s", check);

  test.each<[string, Block<PodSpecArgsBuilder>, string]>([
    [
      "edit with no match",
      (s) => s.containers.edit({ name: "x" }, () => {}),
      'edit found no item that matches { name: "x" }',
    ],
    ["edit of an unset list", (s) => s.volumes.edit({ name: "x" }, () => {}), "spec.volumes: edit found no item"],
    ["an empty where", (s) => s.containers.remove({}), '"where" is empty'],
    [
      "undefined in where",
      (s) => s.containers.remove({ name: undefined }),
      'containers[*].name: "where" holds undefined',
    ],
    [
      "undefined deep in where",
      (s) => s.containers.each({ resources: { limits: undefined } }, () => {}),
      '"where" holds undefined',
    ],
    ["a missing where", (s) => s.containers.each(undefined as never, () => {}), '"where" is a partial item'],
    ["a misspelt where", (s) => s.containers.remove({ nme: "app" } as never), 'Did you mean "name"?'],
  ])("%s is an error", (_, edit, message) => expectSpecError(edit, message));
});

describe("a map", () => {
  test.each<Row>([
    [
      "is replaced by a second call",
      (s) => s.nodeSelector({ a: "1" }).nodeSelector(["b", "2"]),
      () => ({ nodeSelector: { b: "2" } }),
    ],
    ["is empty with no arguments", (s) => s.nodeSelector({ a: "1" }).nodeSelector(), () => ({ nodeSelector: {} })],
    ["is unset by undefined", (s) => s.nodeSelector({ a: "1" }).nodeSelector(undefined), () => ({})],
    [
      "adds pairs over what is there",
      (s) => s.nodeSelector({ a: "1", b: "1" }).nodeSelector.add(["b", "2"], ["c", computed("c", "3")]),
      () => ({ nodeSelector: { a: "1", b: "2", c: computed("c", "3") } }),
    ],
    [
      "removes keys",
      (s) => s.nodeSelector({ a: "1", b: "2" }).nodeSelector.remove("a", "x"),
      () => ({ nodeSelector: { b: "2" } }),
    ],
    [
      "removes keys from an Output",
      (s) => s.nodeSelector(computed("m", { a: "1", b: "2" })).nodeSelector.remove("a"),
      () => ({ nodeSelector: computed("m", { b: "2" }) }),
    ],
  ])("%s", check);

  test("of objects takes blocks, and upsert edits or creates", () => {
    const ids = { automationAccountName: "a", resourceGroupName: "g", runbookType: "Script" };
    return expectSame(
      () =>
        automation.runbook("r", (r) => {
          r.$use(ids).draft.parameters(["a", (p) => p.type("int")], ["b", { type: "int" }], ["c", { type: "int" }]);
          r.draft.parameters.upsert("a", (p) => p.position(1));
          r.draft.parameters.add({ b: (p) => p.position(2) });
          r.draft.parameters.upsert("d", (p) => p.position(4));
        }),
      () => {
        const parameters = {
          a: { type: "int", position: 1 },
          b: { position: 2 },
          c: { type: "int" },
          d: { position: 4 },
        };
        new Runbook("r", { ...ids, draft: { parameters } });
      },
    );
  });
});

describe("a union", () => {
  test("takes a block where one member is an object", () =>
    expectSame(
      () =>
        iam.role("r", (r) =>
          r.assumeRolePolicy((p) =>
            p
              .Version("2012-10-17")
              .Statement((s) => s.Effect("Allow").Action(["sts:AssumeRole"]).Principal({ Service: "ec2" })),
          ),
        ),
      () => {
        const Statement = [{ Effect: "Allow" as const, Action: ["sts:AssumeRole"], Principal: { Service: "ec2" } }];
        new aws.iam.Role("r", { assumeRolePolicy: { Version: "2012-10-17", Statement } });
      },
    ));

  test("takes a member's args function, which fills in the discriminator", () => {
    const ids = { resourceGroupName: "g", storageMoverName: "m" };
    return expectSame(
      () =>
        storagemover.endpoint("e", (e) =>
          e.$use(ids).properties(nfsMountEndpointPropertiesArgs((p) => p.host("h").export("/"))),
        ),
      () => new Endpoint("e", { ...ids, properties: { endpointType: "NfsMount", host: "h", export: "/" } }),
    );
  });
});

test("an optional constant is left to the SDK", () => {
  expect(core.configMapArgs((c) => c.immutable(true))).toEqual({ immutable: true });
});

test("open args take any key", () =>
  expectSame(
    () =>
      apiextensions.customResource("c", (c) => {
        c.apiVersion("example.com/v1").kind("Widget").metadata.name("w");
        c["spec"]!({ size: computed("size", 1) });
        c.$use({ spec: { color: "red" } });
      }),
    () => {
      const spec = { size: computed("size", 1), color: "red" };
      new CustomResource("c", { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "w" }, spec });
    },
  ));

test("a plain invoke's fields take plain values and blocks", () =>
  expectSame(
    () =>
      ec2.getAmi((a) =>
        a
          .owners("self")
          .filters((f) => f.name("name").values("a", "b"))
          .filters.each((f) => f.values.add("c")),
      ),
    () => aws.ec2.getAmi({ owners: ["self"], filters: [{ name: "name", values: ["a", "b", "c"] }] }),
  ));
