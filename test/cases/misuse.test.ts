// What Pulumi itself would swallow.
import { ConfigMap } from "@pulumi/kubernetes/core/v1";
import { ConfigGroup } from "@pulumi/kubernetes/yaml";
import * as pulumi from "@pulumi/pulumi";
import * as ec2 from "@pulumi-builders/aws/ec2";
import { BuilderError, type Block } from "@pulumi-builders/core";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import type { PodSpecArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";
import * as yaml from "@pulumi-builders/kubernetes/yaml";
import { describe, expect, test } from "vitest";
import { app, expectSpec, expectSpecError } from "../support/pods";
import { computed, expectError, expectSame } from "../support/programs";

/** A block as JavaScript would have it. */
type Unchecked = [name: string, block: (spec: any) => unknown, message: string | RegExp];

describe("a function, a builder or an uncalled path as a value", () => {
  test.each<[string, Block<helm.ChartArgsBuilder>, string]>([
    ["a function", (c) => c.values({ a: { b: () => 1 } }), "values.a.b: a function is not a value here"],
    ["a builder", (c) => c.values({ a: c }), "values.a: a builder, or a field that was not called"],
    ["a field", (c) => c.values(["a", c.version]), "values.a: a builder, or a field that was not called"],
    ["a path", (c) => c.values.add({ a: [c.repositoryOpts] }), "values.a[0]: a builder, or a field"],
    ["a function in a Promise", (c) => c.values(["a", Promise.resolve({ b: () => 1 })]), "values.a.b: a function"],
  ])("is an error on an any field: %s", (_, block, message) =>
    expectError(() => helm.chart("c", [{ chart: "c" }, block]), message),
  );

  test.each<Unchecked>([
    [
      "a block in a literal",
      (s) => s.containers({ name: "a", ports: [() => {}] }),
      "containers[0].ports[0]: a function",
    ],
    ["a block in partial args", (s) => s.$use({ affinity: () => {} }), "spec.affinity: a function"],
    ["a block on a scalar", (s) => s.hostname(() => "h"), "spec.hostname: a function"],
    ["a path as a value", (s) => s.hostname(s.subdomain), "spec.hostname: a builder"],
    ["a path as a block", (s) => s.affinity(s.securityContext), "spec.affinity: a builder"],
    ["a path in a string", (s) => s.hostname(`${s.subdomain}`), "spec.subdomain: a builder only writes"],
    ["a spread builder", (s) => s.$use({ ...s }), "spec: a builder only writes"],
  ])("is an error: %s", (_, block, message) => expectSpecError(block, message));

  test("is an error in plain args", () =>
    expectError(
      // @ts-expect-error
      () => core.service("s", { spec: { ports: [(p: any) => p.port(80)] } }),
      "spec.ports[0]: a function is not a value here",
    ));

  test("is fine where the SDK takes a function", () => {
    const rename = (object: any) => void (object.metadata.name = "renamed");
    const objs = () => [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "c" } }];
    return expectSame(
      () => yaml.configGroup("g", (g) => g.objs(objs()).transformations([rename])),
      () => new ConfigGroup("g", { objs: objs(), transformations: [rename] }),
    );
  });
});

test("a block that returns an object is an error", async () => {
  // @ts-expect-error
  await expectError(() => core.configMap("c", () => ({ data: { a: "1" } })), "the block returned an object");
  await expectSpecError((s) => s.affinity(() => s as never), "spec.affinity: the block returned another builder");
  await expectSpecError((s) => s.hostname, "the block returned another builder, or a field that was not called");
});

test("a block may end in a condition", () =>
  expectSpec(
    (s) => s.securityContext((c) => app.name === "other" && c.runAsUser(1)),
    () => ({ securityContext: {} }),
  ));

test.each<Unchecked>([
  ["assigning", (s) => void (s.hostname = "h"), 'spec: "hostname" can\'t be assigned to. Call hostname(value).'],
  ["assigning through a path", (s) => void (s.os.name = "linux"), 'spec.os: "name" can\'t be assigned to'],
  ["assigning to a map", (s) => void (s.nodeSelector.a = "1"), "Call add({ a: value })"],
  ["Object.assign", (s) => Object.assign(s, { hostname: "h" }), "can't be assigned to"],
  ["delete", (s) => delete s.hostname, "Call hostname(undefined)"],
  ["an unknown field", (s) => s.hostName("h"), 'spec: there is no "hostName" here. Did you mean "hostname"?'],
  ["an unknown field in a path", (s) => s.os.nme("linux"), 'spec.os: there is no "nme" here. Did you mean "name"?'],
  ["an unknown operation", (s) => s.containers.push(app), 'spec.containers: there is no "push" here.'],
  [
    "an Output's apply on a field",
    (s) => s.containers.apply((all: unknown) => all),
    "spec.containers: a builder only writes",
  ],
  ["an index", (s) => s.containers[0].image("i"), "Call the field, or use add, addAll, addFirst, addMissing, remove,"],
  [
    "false as an object",
    (s) => s.securityContext(false),
    "spec.securityContext: takes an object or a block, but got a boolean",
  ],
  ["0 as an item", (s) => s.containers.add(0), "takes an object or a block, but got a number"],
  [
    "an Input of a list as an item",
    (s) => s.containers(app, Promise.resolve([app])),
    "containers[1]: got a list where one item belongs",
  ],
  [
    "an item as a list in partial args",
    (s) => s.$use({ containers: app }),
    "spec.containers: takes a list, but got an object",
  ],
  ["two values", (s) => s.hostname("a", "b"), "spec.hostname: takes one value, but got 2 arguments."],
  ["no value", (s) => s.hostname(), "spec.hostname: takes one value, but got 0 arguments."],
  ["a list as an item", (s) => s.containers.add([app]), "got a list where one item belongs"],
  ["a list among items", (s) => s.containers(app, [app]), "got a list where one item belongs"],
  [
    "a spread Output",
    (s) => s.nodeSelector({ ...pulumi.output({ a: "1" }), b: "2" }),
    "nodeSelector: an Output was spread",
  ],
  [
    "a spread Output in a literal",
    (s) => s.$use({ os: { ...pulumi.output({}), name: "n" } }),
    "spec.os: an Output was spread",
  ],
  ["a Date", (s) => s.hostname(new Date(0)), "spec.hostname: Pulumi would lose the content of this Date"],
  ["a Set", (s) => s.containers(new Set([app])), "Pulumi would lose the content of this Set"],
  ["a bigint", (s) => s.priority(1n), "spec.priority: Pulumi can't send a bigint"],
  ["JSON of an Output", (s) => s.hostname(JSON.stringify({ a: pulumi.output(1) })), "Use pulumi.jsonStringify"],
])("%s is an error", (_, block, message) => expectSpecError(block, message));

test("a spread that a compiler has turned into apply is a call", () =>
  expectSpec(
    (s: any) => s.dnsConfig.searches.apply(s.dnsConfig, ["a", "b"]),
    () => ({ dnsConfig: { searches: ["a", "b"] } }),
  ));

test("a block in the place of the name or the options is an error", async () => {
  const block = (() => {}) as never;
  await expectError(() => core.configMap(block), "the first argument is the resource's name");
  await expectError(() => core.configMap("c", {}, block), "Give several parts as one array");
  await expectError(() => ec2.getAmi({}, block), "getAmi: options are an object, but got a function");
});

test("a builder dies with its block", async () => {
  await expectSpecError((s) => {
    let kept: any;
    s.os((os) => void (kept = os.name("linux")));
    kept.name("windows");
  }, "spec.os: this builder's block has ended");

  let spec!: PodSpecArgsBuilder;
  let add!: PodSpecArgsBuilder["containers"]["add"];
  core.podArgs((p) => p.spec((s) => void (add = (spec = s.containers(app)).containers.add)));
  expect(() => spec.hostname("late")).toThrow(BuilderError);
  expect(() => add(app)).toThrow("block has ended");
});

describe("an async block is an error, and no unhandled rejection", () => {
  const late = (call: (builder: any) => unknown) => async (builder: any) => {
    await Promise.resolve();
    call(builder);
  };
  const message = "a block can't be async here";

  test("as a resource's args", () => expectError(() => core.pod("p", late((p) => p.kind("Pod")) as never), message));
  test("as a part", () => expectError(() => core.pod("p", [late((p) => p.kind("Pod"))]), message));
  test("as an invoke's args", () => expectError(() => ec2.getAmi(late((a) => a.owners("x")) as never), message));
  test("on a plain-typed field", () =>
    expectError(() => ec2.getAmi((a) => a.filters(late((f) => f.name("n")) as never)), `filters[0]: ${message}`));
  test.each<[string, (spec: any) => unknown]>([
    ["$use", (s) => s.$use(late((s) => s.hostname("h")))],
    ["$ifSet", (s) => s.os.$ifSet(late((os) => os.name("linux")))],
    ["each", (s) => s.containers.each(late((c) => c.image("i")))],
    [
      "edit",
      (s) =>
        s.containers.edit(
          { name: "app" },
          late((c) => c.image("i")),
        ),
    ],
    [
      "upsert",
      (s) =>
        s.containers.upsert(
          { name: "app" },
          late((c) => c.image("i")),
        ),
    ],
  ])("in %s", (_, block) => expectSpecError(block, message));
});

describe("maps", () => {
  test.each<Unchecked>([
    ["a number as a key", (s) => s.nodeSelector([1, "a"]), "a key must be a string, but got a number"],
    ["an Output as a key", (s) => s.nodeSelector.add([pulumi.output("k"), "a"]), "but got an Output"],
    ["undefined as a key", (s) => s.nodeSelector.remove(undefined), "a key must be a string, but got undefined"],
    ["a Map", (s) => s.nodeSelector(new Map([["a", "1"]])), "this Map. Use Object.fromEntries."],
    ["a Map in partial args", (s) => s.$use({ nodeSelector: new Map([["a", "1"]]) }), "this Map"],
    ["a Map in a Promise", (s) => s.nodeSelector(Promise.resolve(new Map([["a", "1"]]))), "this Map"],
    ["an array of one pair", (s) => s.nodeSelector(Object.entries({ a: "1" })), "pairs as separate arguments"],
    ["an array of two pairs", (s) => s.nodeSelector(Object.entries({ a: "1", b: "2" })), "but got a list"],
    ["a Promise of pairs", (s) => s.nodeSelector(Promise.resolve([["a", "1"]])), "takes a record"],
    ["a key and a value", (s) => s.nodeSelector.add("a", "1"), "[key, value] pairs"],
  ])("%s is an error", (_, block, message) => expectSpecError(block, message));

  test("__proto__ is an ordinary key", async () => {
    const data = () => JSON.parse('{ "a": "1", "__proto__": "2" }');
    const polluting = JSON.parse('{ "__proto__": { "polluted": "yes" } }');
    for (const part of [{ data: data() }, (c: core.ConfigMapArgsBuilder) => c.data(["a", "1"], ["__proto__", "2"])]) {
      expect(Object.entries(core.configMapArgs(part).data!)).toEqual(Object.entries(data()));
      await expectSame(
        () => core.configMap("c", [part]),
        () => new ConfigMap("c", { data: data() }),
      );
    }
    const { values } = helm.chartArgs({ chart: "c", values: {} }, { values: polluting }, polluting);
    expect(Object.getPrototypeOf(values)).toBe(Object.prototype);
    expect(Object.keys(values!)).toEqual(["__proto__"]);
    expect("polluted" in {}).toBe(false);
  });
});

test("an Output as partial args of a resource's root is an error", async () => {
  const message = "the root of these args must be plain";
  const partial = () => computed("partial", { immutable: true });
  // @ts-expect-error
  await expectError(() => core.configMap("c", partial()), message);
  // @ts-expect-error
  await expectError(() => core.configMap("c", [partial()]), message);
  // @ts-expect-error
  await expectError(() => core.configMap("c", (c) => c.$use(partial())), message);
  // @ts-expect-error
  await expectError(() => core.configMap("c", (c) => c.$defaults(Promise.resolve({ immutable: true }))), message);
});

test("an Output on a plain-typed field is an error", () =>
  // @ts-expect-error
  expectError(() => ec2.getAmi((a) => a.nameRegex(pulumi.output("x"))), "nameRegex: the SDK takes a plain value here"));

describe("a map call that throws changes nothing, for a block that catches the error", () => {
  const garbled = "Calling [toString] on an [Output<T>] is not supported";
  class Data {
    a = "1";
    b = garbled;
  }
  test.each<[string, (data: any) => unknown]>([
    ["a record", (data) => data({ a: "1", b: garbled })],
    ["a record with an Input", (data) => data({ a: Promise.resolve("1"), b: garbled })],
    ["a class's instance", (data) => data(new Data())],
    ["pairs", (data) => data(["a", "1"], ["b", garbled])],
    ["add", (data) => data.add({ a: "1", b: garbled })],
  ])("%s", (_, call) => {
    const args = core.configMapArgs((c) => {
      c.data({ keep: "1" });
      expect(() => call(c.data)).toThrow("data.b: an Output was used in an ordinary string");
      expect(() => call(c.metadata.labels)).toThrow(BuilderError);
    });
    expect(args).toStrictEqual({ data: { keep: "1" } });
  });
});
