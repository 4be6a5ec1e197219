import * as pulumi from "@pulumi/pulumi";
import * as ec2 from "@pulumi-builders/aws/ec2";
import * as containerservice from "@pulumi-builders/azure-native/containerservice";
import * as storagemover from "@pulumi-builders/azure-native/storagemover";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import { podSpecArgs } from "@pulumi-builders/kubernetes/core/v1/inputs";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";
import { describe, expect, test } from "vitest";
import { app, expectSpec, expectSpecError, proxy, type PodSpec } from "../support/pods";
import { computed, known } from "../support/programs";

const mounts = [
  { name: "data", mountPath: "/a" },
  { name: "data", mountPath: "/b" },
];
const main = { ...app, args: ["a"], ports: [{ containerPort: 80 }], volumeMounts: mounts };
const base: PodSpec = {
  containers: [main, proxy],
  tolerations: [{ key: "a" }],
  os: { name: "linux" },
  nodeSelector: { a: "1" },
};
const merged = (data: unknown, keys?: Record<string, string | string[] | false>) =>
  podSpecArgs(base, (s) => s.$merge(data, keys));
const inApp = (changes: object) => ({ containers: [{ name: "app", ...changes }] });
const withApp = (changes: object) => ({ containers: [{ ...main, ...changes }, proxy] });

test.each<[string, object, object]>([
  ["an item merges into the one with its key", inApp({ image: "app:2" }), withApp({ image: "app:2" })],
  ["a new one is appended", { containers: [{ name: "logs" }] }, { containers: [main, proxy, { name: "logs" }] }],
  [
    "an unset key field is its default",
    inApp({ ports: [{ containerPort: 80, protocol: "TCP" }] }),
    withApp({ ports: [{ containerPort: 80, protocol: "TCP" }] }),
  ],
  [
    "every key field counts",
    inApp({ ports: [{ containerPort: 80, protocol: "UDP" }] }),
    withApp({ ports: [{ containerPort: 80 }, { containerPort: 80, protocol: "UDP" }] }),
  ],
  [
    "mounts go by their path",
    inApp({ volumeMounts: [{ mountPath: "/b", readOnly: true }] }),
    withApp({ volumeMounts: [mounts[0], { ...mounts[1], readOnly: true }] }),
  ],
  ["a list without a key is replaced", { tolerations: [{ key: "b" }] }, { tolerations: [{ key: "b" }] }],
  ["so is a list of scalars", inApp({ args: ["b"] }), withApp({ args: ["b"] })],
  ["an empty list changes no keyed one", { containers: [] }, {}],
  ["null unsets", { os: null, nodeSelector: { a: null } }, { os: undefined, nodeSelector: {} }],
  [
    "delete removes an item",
    {
      containers: [
        { name: "proxy", $patch: "delete" },
        { name: "none", $patch: "delete" },
      ],
    },
    { containers: [main] },
  ],
  ["delete removes an object", { os: { $patch: "delete" } }, { os: undefined }],
  [
    "replace replaces an item",
    inApp({ $patch: "replace", tty: true }),
    { containers: [{ name: "app", tty: true }, proxy] },
  ],
  ["replace replaces a map", { nodeSelector: { $patch: "replace", b: "2" } }, { nodeSelector: { b: "2" } }],
  [
    "replace alone replaces the list",
    { containers: [{ name: "logs" }, { $patch: "replace" }] },
    { containers: [{ name: "logs" }] },
  ],
  [
    "no directive is sent",
    {
      volumes: [
        { name: "v", emptyDir: { $patch: "replace" } },
        { name: "w", $patch: "delete" },
      ],
    },
    { volumes: [{ name: "v", emptyDir: {} }] },
  ],
])("in Kubernetes, %s", (_, data, changes) => expect(merged(data)).toEqual({ ...base, ...changes }));

test("a set gets the items that it lacks", () => {
  const { metadata } = core.podArgs({ metadata: { finalizers: ["a", "b"] } }, (p) =>
    p.metadata.$merge({ finalizers: ["b", "c"] }),
  );
  expect(metadata).toEqual({ finalizers: ["a", "b", "c"] });
});

test("keys come before what Kubernetes declares", () => {
  expect(merged({ containers: [{ name: "logs" }] }, { containers: false }).containers).toEqual([{ name: "logs" }]);
  expect(merged({ tolerations: [{ key: "b" }] }, { tolerations: ["key"] }).tolerations).toEqual([
    { key: "a" },
    { key: "b" },
  ]);
  expect(() => merged({ tolerations: [] }, { tolerations: "kye" })).toThrow('Did you mean "key"?');
});

test("in a chart's values a list is replaced, unless it is given a key", () => {
  const values = (keys?: { env: string }) =>
    helm.chartArgs({ chart: "c", values: { env: [{ name: "A" }] } }, (c) =>
      c.values.$merge({ env: [{ name: "B" }] }, keys),
    ).values;
  expect(values()).toEqual({ env: [{ name: "B" }] });
  expect(values({ env: "name" })).toEqual({ env: [{ name: "A" }, { name: "B" }] });
});

describe("in another SDK", () => {
  test("items go by name", () => {
    const [system, user] = [{ name: "system", vmSize: "D2", maxCount: 3 }, { name: "user" }];
    const args = containerservice.managedClusterArgs(
      { resourceGroupName: "g", agentPoolProfiles: [system, user] },
      (c) => c.$merge({ agentPoolProfiles: [{ name: "system", maxCount: 9 }] }),
    );
    expect(args.agentPoolProfiles).toEqual([{ ...system, maxCount: 9 }, user]);
  });

  test("a list with no key and items on both sides is an error that says what to pass", () => {
    const rule = (fromPort: number) => ({ protocol: "tcp", fromPort, toPort: 443 });
    const ingress = (before: ReturnType<typeof rule>[]) =>
      ec2.securityGroupArgs({ ingress: before }, (g) => g.$merge({ ingress: [rule(80)] })).ingress;
    expect(ingress([])).toEqual([rule(80)]);
    expect(() => ingress([rule(22)])).toThrow(
      'ingress: $merge knows no key for this list, and both sides have items. After the data, pass { "ingress": "keyField" }',
    );
  });

  test("a union's member is checked by its discriminator", () => {
    const properties = { endpointType: "NfsMount", host: "h", export: "/", shareName: "s" };
    expect(() => storagemover.endpointArgs((e) => e.$merge({ properties }))).toThrow(
      'properties: there is no "shareName" here.',
    );
  });
});

describe("it is strict", () => {
  test("about every unknown field and wrong kind, in one error", () => {
    const data = {
      hostName: "h",
      containers: [{ name: "app", imag: "i", args: "a" }],
      os: [],
      priority: {},
      nodeSelector: { $patch: "drop" },
    };
    expect(() => merged(data)).toThrow(`podSpecArgs: the data of $merge doesn't fit:
  there is no "hostName" here. Did you mean "hostname"?
  containers[0]: there is no "imag" here. Did you mean "image"?
  containers[0].args: takes a list, but got a string.
  os: takes an object, but got a list.
  priority: takes a scalar, but got an object.
  nodeSelector: $patch is "delete" or "replace".`);
  });

  test("about a patch for another kind", () => {
    expect(() => core.podArgs((p) => p.$merge({ kind: "Service" }))).toThrow('kind: can only be "Pod".');
  });

  test("about an item without its key, and a new one without its required fields", () => {
    expect(() => merged({ containers: [{ image: "i" }] })).toThrow('containers: an item for $merge lacks "name"');
    expect(() => merged(inApp({ volumeMounts: [{ mountPath: "/c" }] }))).toThrow("containers[0].volumeMounts[2].name");
    expect(() => merged({ tolerations: [{ key: "a", $patch: "delete" }] })).toThrow("so no item can be deleted");
  });

  test("about data that is an Input, and shows no key of a secret", async () => {
    await expectSpecError((s) => s.$merge(known("data", { hostName: "h" })), 'Did you mean "hostname"?');
    await expectSpecError((s) => s.$merge(pulumi.secret({ hush: "h" })), /^(?!.*hush).*a secret has an unknown field/s);
  });
});

test("only a key that is an Input lifts the list", async () => {
  await expectSpec(
    (s) =>
      s.containers
        .add({ ...proxy, image: computed("image", "i") })
        .$merge({ containers: [{ name: "proxy", workingDir: pulumi.secret("/") }] }),
    () => ({ containers: [app, { ...proxy, image: computed("image", "i"), workingDir: pulumi.secret("/") }] }),
  );
  await expectSpec(
    (s) => s.$merge({ containers: [{ name: computed("name", "app"), tty: true }] }),
    () => ({ containers: computed("name", [{ ...app, tty: true }]) }),
  );
});
