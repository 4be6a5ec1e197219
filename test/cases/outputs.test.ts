import { AgentPool } from "@pulumi/azure-native/containerservice";
import { Pod } from "@pulumi/kubernetes/core/v1";
import * as pulumi from "@pulumi/pulumi";
import * as containerservice from "@pulumi-builders/azure-native/containerservice";
import type { Block } from "@pulumi-builders/core";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import { podSpecArgs, type PodSpecArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";
import { describe, expect, test } from "vitest";
import { app, expectEdit, expectSpec, expectSpecError, proxy, type Container, type PodSpec } from "../support/pods";
import { computed, expectSame, known } from "../support/programs";

/** `value`, with the dependencies, secrecy and unknownness of all the Outputs. */
const after = <T>(outputs: pulumi.Output<unknown>[], value: T) =>
  pulumi.all(outputs).apply(() => value as never) as pulumi.Output<T>;

describe("joining", () => {
  test("an operand's dependency is kept while the base is unknown", () =>
    expectSpec(
      (s) => s.nodeSelector(computed("base", { a: "1" })).nodeSelector.add(known("more", { b: "2" })),
      () => ({ nodeSelector: after([computed("base", 0), known("more", 0)], { a: "1", b: "2" }) }),
    ));

  test("so is the dependency of an Output nested in the operand", () =>
    expectEdit(
      () => computed("base", { containers: [app] }),
      (s) => s.containers.add({ name: "proxy", env: [{ name: "A", value: known("nested", "a") }] }),
      () =>
        after([computed("base", 0), known("nested", 0)], {
          containers: [app, { name: "proxy", env: [{ name: "A", value: "a" }] }],
        }),
    ));

  test("a secret added under a known Output stays in its own place", async () => {
    const spec = (containers: pulumi.Input<Container>[]): PodSpec => ({ containers });
    await expectSame(
      () => core.pod("p", (p) => p.spec(pulumi.output(spec([app]))).spec.hostname(pulumi.secret("h"))),
      () => new Pod("p", { spec: { containers: [app], hostname: pulumi.secret("h") } }),
    );
  });

  test("an unknown added under a known Output hides no sibling", () =>
    expectEdit(
      () => pulumi.output({ containers: [app] }),
      (s) => s.hostname(computed("host", "h")),
      () => ({ containers: [app], hostname: computed("host", "h") }),
    ));

  test("an edit of a secret is secret, and its siblings are not", () =>
    expectSpec(
      (s) => s.nodeSelector(pulumi.secret({ a: "1" })).nodeSelector.add({ b: "2" }),
      () => ({ nodeSelector: pulumi.secret({ a: "1", b: "2" }) }),
    ));

  test("a value that replaces an Output drops its dependency", () =>
    expectSpec(
      (s) =>
        s
          .nodeSelector(computed("old", { a: "1" }))
          .nodeSelector.add({ b: "2" })
          .nodeSelector({ c: "3" }),
      () => (computed("old", 0), { nodeSelector: { c: "3" } }),
    ));

  test("edits go through Promises and Outputs at every depth", () =>
    expectEdit(
      () => Promise.resolve({ containers: [Promise.resolve({ ...app, args: computed("args", ["a"]) })] }),
      (s) => s.containers.each((c) => c.args.add("b")),
      () => ({ containers: [{ ...app, args: computed("args", ["a", "b"]) }] }),
    ));

  test("a block runs once, at the call, whatever it is applied to", async () => {
    let runs = 0;
    await expectEdit(
      () => computed("spec", { containers: [app, proxy] }),
      (s) => s.containers.each((c) => c.workingDir((runs++, "/w"))),
      () => computed("spec", { containers: [app, proxy].map((c) => ({ ...c, workingDir: "/w" })) }),
    );
    expect(runs, "one in the update and one in the preview").toBe(2);
  });

  test("a value that changes after the call is sent as it was", () =>
    expectEdit(
      () => computed("spec", { containers: [app] }),
      (s) => {
        const sidecar = { name: "proxy", args: ["a"] };
        s.containers.add(sidecar);
        sidecar.args.push("b");
      },
      () => computed("spec", { containers: [app, { name: "proxy", args: ["a"] }] }),
    ));
});

describe("where", () => {
  test("resolves only the fields that it compares", () =>
    expectSpec(
      (s) => {
        s.containers({ name: "app", image: computed("image", "i") }, { name: "proxy", image: pulumi.secret("s") });
        s.containers.edit({ name: "app" }, (c) => c.tty(true));
        s.containers.remove({ name: "none" });
      },
      () => ({
        containers: [
          { name: "app", image: computed("image", "i"), tty: true },
          { name: "proxy", image: pulumi.secret("s") },
        ],
      }),
    ));

  test.each(["each", "edit"] as const)("an undecided %s lifts that item", (operation) =>
    expectSpec(
      (s) =>
        s.containers
          .add({ name: computed("name", "proxy") })
          .containers[operation]({ name: "proxy" }, (c) => c.tty(true)),
      () => ({ containers: [app, computed("name", { name: "proxy", tty: true })] }),
    ),
  );

  test("an undecided remove lifts the list", () =>
    expectSpec(
      (s) => s.containers.add({ name: computed("name", "proxy") }).containers.remove({ name: "proxy" }),
      () => ({ containers: computed("name", [app]) }),
    ));

  test("an undecided upsert lifts the list", () =>
    expectSpec(
      (s) => s.containers.add({ name: computed("name", "a") }).containers.upsert({ name: "b" }, (c) => c.tty(true)),
      () => ({ containers: computed("name", [app, { name: "a" }, { name: "b", tty: true }]) }),
    ));

  test("an undecided edit leaves the fields that it can't change to decide later ones", () =>
    expectSpec(
      (s) => {
        s.containers.add({ name: "proxy", image: pulumi.secret("old") });
        s.containers.each({ image: "old" }, (c) => c.image("new"));
        s.containers.upsert({ name: "logs" }, () => {});
      },
      () => ({ containers: [app, pulumi.secret({ name: "proxy", image: "new" }), { name: "logs" }] }),
    ));

  test("a secret that decides makes the outcome secret", () =>
    expectSpec(
      (s) => s.containers.add(proxy).containers.remove({ name: pulumi.secret("proxy") }),
      () => ({ containers: pulumi.secret([app]) }),
    ));

  test("an undecided edit that finds nothing throws when that is known", () =>
    expectSpecError(
      (s) => s.containers.add({ name: known("name", "a") }).containers.edit({ name: "b" }, (c) => c.tty(true)),
      'spec.containers: edit found no item that matches { name: "b" }',
    ));
});

test("the outer builder may be used inside an inner block", () =>
  expectSpec(
    (s) => {
      s.volumes({ name: "first" });
      s.containers((c) => {
        c.name("logs").volumeMounts({ name: "logs", mountPath: "/logs" });
        s.volumes.add((v) => v.name("logs").emptyDir(() => {}));
        s.containers.add(proxy);
      });
      s.securityContext((c) => {
        c.runAsUser(1);
        s.securityContext.runAsGroup(2);
        c.fsGroup(3);
      });
    },
    () => ({
      volumes: [{ name: "first" }, { name: "logs", emptyDir: {} }],
      containers: [{ name: "logs", volumeMounts: [{ name: "logs", mountPath: "/logs" }] }, proxy],
      securityContext: { runAsUser: 1, runAsGroup: 2, fsGroup: 3 },
    }),
  ));

describe.each<[string, Block<PodSpecArgsBuilder>]>([
  ["remove on a list", (s) => s.securityContext.supplementalGroups.remove(1)],
  ["remove on a list of objects", (s) => s.dnsConfig.options.remove({ name: "ndots" })],
  ["remove on a map", (s) => s.nodeSelector.remove("a")],
  ["each", (s) => s.dnsConfig.options.each((o) => o.value("1"))],
  ["unsetting", (s) => s.securityContext.seLinuxOptions.user(undefined)],
  ["unsetting in partial args", (s) => s.$use({ securityContext: { runAsUser: null } })],
  ["an empty add on a list", (s) => s.dnsConfig.searches.add()],
  ["an add of skipped items", (s) => s.dnsConfig.options.add(undefined, false)],
  ["an empty addAll", (s) => s.dnsConfig.searches.addAll([])],
  ["an empty add on a map", (s) => s.nodeSelector.add({})],
  ["an add of undefined on a map", (s) => s.nodeSelector.add({ a: undefined })],
  ["an empty $use", (s) => s.securityContext.$use({}, undefined, () => {})],
  ["$ifSet", (s) => s.securityContext.$ifSet((c) => c.runAsUser(1))],
])("%s creates nothing", (_, edit) => {
  test("in a plain value", () => expectSpec(edit, () => ({})));
  test("in an Output", () => {
    const spec = () => computed("spec", { containers: [app] });
    return expectEdit(spec, edit, spec);
  });
});

test("an Input counts as setting something, so the objects on its way exist even if it resolves to nothing", () =>
  expectSpec(
    (s) => s.securityContext.runAsUser(pulumi.output(undefined)),
    () => ({ securityContext: { runAsUser: pulumi.output(undefined) } }),
  ));

test("add of undefined leaves a map's entry as it is", () =>
  expectSpec(
    (s) => s.nodeSelector({ a: "1" }).nodeSelector.add({ a: undefined }),
    () => ({ nodeSelector: { a: "1" } }),
  ));

test("null in an Output of a map unsets its key", () =>
  expectSpec(
    (s) => s.nodeSelector(pulumi.output({ a: null as never, b: "1" })),
    () => ({ nodeSelector: { b: "1" } }),
  ));

test("null inside an Output unsets, where Azure's defaults would crash on it", () => {
  const ids = { resourceGroupName: "g", resourceName: "r" };
  const nothing = () => pulumi.output(null);
  return expectSame(
    () => {
      containerservice.agentPool("call", (p) => p.$use(ids).localDNSProfile(nothing()));
      containerservice.agentPool("partial", [
        ids,
        { localDNSProfile: { mode: "Required" } },
        { localDNSProfile: nothing() },
      ]);
    },
    () => {
      new AgentPool("call", ids);
      new AgentPool("partial", ids);
    },
  );
});

describe("what the SDK is handed", () => {
  const outputsIn = (value: unknown): number =>
    pulumi.Output.isInstance(value)
      ? 1
      : typeof value === "object"
        ? Object.values(value!).reduce((sum: number, inner) => sum + outputsIn(inner), 0)
        : 0;

  test("a field is lifted once, however many edits it gets", () =>
    expectSame(
      () => {
        const spec = podSpecArgs((s) => {
          s.containers(app).nodeSelector(computed("base", {}));
          for (let i = 0; i < 10_000; i++) s.nodeSelector.add([`k${i}`, "v"]);
        });
        expect(outputsIn(spec)).toBe(1);
        expect(spec.containers).toEqual([app]);
        new Pod("p", { spec });
      },
      () => {
        const entries = Array.from({ length: 10_000 }, (_, i) => [`k${i}`, "v"]);
        new Pod("p", { spec: { containers: [app], nodeSelector: computed("base", Object.fromEntries(entries)) } });
      },
    ));

  test("an edit of a Promise is a Promise", async () => {
    const spec = podSpecArgs((s) => s.containers(Promise.resolve([app])).containers.add(proxy));
    await expect(spec.containers).resolves.toEqual([app, proxy]);
  });
});
