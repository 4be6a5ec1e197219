import { Bucket } from "@pulumi/aws/s3";
import { Queue } from "@pulumi/aws/sqs";
import { Endpoint } from "@pulumi/azure-native/storagemover";
import { Pod } from "@pulumi/kubernetes/core/v1";
import { Chart } from "@pulumi/kubernetes/helm/v4";
import * as pulumi from "@pulumi/pulumi";
import * as s3 from "@pulumi-builders/aws/s3";
import * as sqs from "@pulumi-builders/aws/sqs";
import * as storagemover from "@pulumi-builders/azure-native/storagemover";
import type { Block, Has } from "@pulumi-builders/core";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import { containerArgs, podSpecArgs, type PodSpecArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";
import { describe, expect, test } from "vitest";
import { app, expectEdit, expectSpec, proxy, type PodSpec } from "../support/pods";
import { computed, expectError, expectSame } from "../support/programs";

const base: PodSpec = {
  containers: [app],
  hostname: "h",
  nodeSelector: { a: "1" },
  securityContext: { runAsUser: 1, supplementalGroups: [1] },
};

describe.each<[string, Block<PodSpecArgsBuilder>, Partial<PodSpec>]>([
  [
    "objects merge",
    (s) => s.$use({ securityContext: { fsGroup: 2 } }),
    { securityContext: { runAsUser: 1, supplementalGroups: [1], fsGroup: 2 } },
  ],
  ["maps merge", (s) => s.$use({ nodeSelector: { b: "2" } }), { nodeSelector: { a: "1", b: "2" } }],
  [
    "lists and scalars replace",
    (s) => s.$use({ containers: [proxy], hostname: "x" }),
    { containers: [proxy], hostname: "x" },
  ],
  [
    "lists skip what a call skips",
    (s) => s.$use({ containers: [false, proxy, undefined] as never }),
    { containers: [proxy] },
  ],
  ["undefined changes nothing", (s) => s.$use({ hostname: undefined, nodeSelector: { a: undefined } }), {}],
  [
    "null unsets",
    (s) => s.$use({ hostname: null, nodeSelector: { a: null } }),
    { hostname: undefined, nodeSelector: {} },
  ],
  ["an empty object is created", (s) => s.$use({ affinity: {} }), { affinity: {} }],
  [
    "parts apply in order",
    (s) => s.$use({ hostname: "a" }, false, (s) => s.hostname("b").priority(1), undefined, { priority: 2 }),
    { hostname: "b", priority: 2 },
  ],
  [
    "a Promise of partial args merges",
    (s) => s.nodeSelector.add(Promise.resolve({ b: "2" })).$use(Promise.resolve({ priority: 1 })),
    { nodeSelector: { a: "1", b: "2" }, priority: 1 },
  ],
  [
    "$defaults fills only what is unset",
    (s) =>
      s.$defaults({
        hostname: "x",
        priority: 1,
        nodeSelector: { a: "x", b: "2" },
        securityContext: { supplementalGroups: [2] },
      }),
    { priority: 1, nodeSelector: { a: "1", b: "2" } },
  ],
  ["null in $defaults changes nothing", (s) => s.$defaults({ hostname: null }), {}],
  [
    "unknown keys are kept",
    (s) => s.$use({ future: { a: 1 } } as {}, { future: { b: 2 } } as {}).hostname("h"),
    { future: { a: 1, b: 2 } } as {},
  ],
])("%s", (_, edit, changes) => {
  const want = { ...base, ...changes };
  test("in a plain value", () =>
    expectEdit(
      () => base,
      edit,
      () => want,
    ));
  test("in an Output", () =>
    expectEdit(
      () => computed("base", base),
      edit,
      () => computed("base", want),
    ));
});

test("an Output in partial args lifts only its own field", () =>
  expectEdit(
    () => base,
    (s) => s.$use({ nodeSelector: computed("more", { b: "2" }) }),
    () => ({ ...base, nodeSelector: computed("more", { a: "1", b: "2" }) }),
  ));

test("an Output of undefined in partial args changes nothing, and $defaults fills it", () =>
  expectSpec(
    (s) => {
      s.hostname("h").$use({ hostname: pulumi.output(undefined) });
      s.subdomain(pulumi.output(undefined)).$defaults({ subdomain: "s" });
    },
    () => ({ hostname: "h", subdomain: "s" }),
  ));

test("a default that is not needed adds no dependency and no secrecy", () =>
  expectSpec(
    (s) => s.hostname("h").$defaults({ hostname: pulumi.secret(computed("unused", "x")) }),
    () => (computed("unused", 0), { hostname: "h" }),
  ));

test("plain objects in an any field merge, and null there is a value", () =>
  expectSame(
    () =>
      helm.chart("c", [
        { chart: "c", values: { image: { repo: "r", tag: "1" }, args: ["a"], probe: { path: "/" } } },
        { values: { image: { tag: "2" }, args: ["b"], probe: null } },
      ]),
    () => new Chart("c", { chart: "c", values: { image: { repo: "r", tag: "2" }, args: ["b"], probe: null } }),
  ));

describe("a union", () => {
  const ids = { resourceGroupName: "g", storageMoverName: "m" };
  const nfs = { endpointType: "NfsMount", host: "h", export: "/" } as const;
  const smb = { endpointType: "SmbMount", host: "s", shareName: "share" } as const;

  test.each([
    ["merges into the same member", { endpointType: "NfsMount", host: "x" }, { ...nfs, host: "x" }],
    ["merges without a discriminator", { description: "d" }, { ...nfs, description: "d" }],
    ["merges a key that no member declares", { host: "x", future: 1 }, { ...nfs, host: "x", future: 1 }],
    ["is replaced by another member", smb, smb],
  ] as const)("%s", (_, properties, want) =>
    expectSame(
      () => storagemover.endpoint("e", [{ ...ids, properties: nfs }, { properties }]),
      () => new Endpoint("e", { ...ids, properties: want }),
    ),
  );

  test("checks the new member's required fields", () =>
    expectError(
      () => storagemover.endpoint("e", [{ ...ids, properties: nfs }, { properties: { endpointType: "SmbMount" } }]),
      "missing required fields properties.host, properties.shareName",
    ));

  test("asks for the discriminator where partial args fit several members", () =>
    expectError(() => storagemover.endpoint("e", [ids, { properties: { host: "h" } }]), 'Set "endpointType"'));

  test("asks for it before another member's field replaces the member that is there", async () => {
    for (const properties of [{ shareName: "s" }, { shareName: "s", export: "/" }]) {
      await expectError(
        () => storagemover.endpoint("e", [{ ...ids, properties: nfs }, { properties }]),
        'Set "endpointType"',
      );
    }
  });

  test("needs none to unset a field, or for a default that is not used", () =>
    expectSame(
      () =>
        storagemover.endpoint("e", (e) =>
          e
            .$use(ids, { properties: { description: null } })
            .properties(nfs)
            .$defaults({ properties: { shareName: "s" } }),
        ),
      () => new Endpoint("e", { ...ids, properties: nfs }),
    ));

  test("waits for a discriminator that is an Input", () =>
    expectError(
      () =>
        storagemover.endpoint("e", [
          ids,
          { properties: { endpointType: pulumi.output("SmbMount" as const), host: "h" } },
        ]),
      "missing required field properties.shareName",
    ));

  test("of several objects takes no block", () =>
    // @ts-expect-error
    expectError(() => storagemover.endpoint("e", (e) => e.properties(() => {})), "use that member's args function"));
});

describe("an args function", () => {
  test("returns plain args", () => {
    expect(containerArgs(app, (c) => c.args("a"), false, { tty: true })).toEqual({ ...app, args: ["a"], tty: true });
  });

  test.each([
    ["an Output", () => computed("spec", base), () => computed("spec", { ...base, containers: [app, proxy] })],
    ["a Promise", () => Promise.resolve(base), () => ({ ...base, containers: [app, proxy] })],
  ])("returns an Output over %s", (_, first, want) =>
    expectSame(
      () => {
        const spec: pulumi.Output<PodSpec> = podSpecArgs(first(), (s) => s.containers.add(proxy));
        expect(pulumi.Output.isInstance(spec)).toBe(true);
        new Pod("p", { spec });
      },
      () => new Pod("p", { spec: want() }),
    ),
  );

  test("gives args that the plain SDK takes", () =>
    expectSame(
      () =>
        new Pod(
          "p",
          core.podArgs((p) => p.spec.containers(app)),
        ),
      () => new Pod("p", { spec: { containers: [app] } }),
    ));
});

test("Has shares a block between resource types", () => {
  const tagged: Block<Has<s3.BucketArgsBuilder, "tags">> = (b) => b.tags.add({ team: "data" });
  return expectSame(
    () => [s3.bucket("b", tagged), sqs.queue("q", [{ tags: { a: "1" } }, tagged])],
    () => [new Bucket("b", { tags: { team: "data" } }), new Queue("q", { tags: { a: "1", team: "data" } })],
  );
});
