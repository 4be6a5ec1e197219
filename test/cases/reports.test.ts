// Each test is a problem that Pulumi's users have reported, named with its report.
import { createRequire } from "node:module";
import { Role } from "@pulumi/aws/iam";
import { Bucket } from "@pulumi/aws/s3";
import { Deployment } from "@pulumi/kubernetes/apps/v1";
import { ConfigMap, Pod, Service } from "@pulumi/kubernetes/core/v1";
import { Chart } from "@pulumi/kubernetes/helm/v4";
import * as pulumi from "@pulumi/pulumi";
import * as iam from "@pulumi-builders/aws/iam";
import * as s3 from "@pulumi-builders/aws/s3";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import type { ContainerArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";
import * as helm from "@pulumi-builders/kubernetes/helm/v4";
import { expect, test } from "vitest";
import { app, expectEdit, expectSpec, expectSpecError, proxy } from "../support/pods";
import { computed, deepFreeze, expectError, expectSame, known } from "../support/programs";

const labels = { app: "web" };

test("the README's kind of program: paths, blocks, each and overrides", () => {
  const hardened = (c: ContainerArgsBuilder) => c.securityContext.runAsNonRoot(true);
  const [image, prod, args] = ["web:1", true, { overrides: { spec: { replicas: 3 } } }];
  const securityContext = { runAsNonRoot: true };
  return expectSame(
    () => {
      // prettier-ignore
      const web = apps.deployment("web", d => {
        d.spec.selector.matchLabels({ app: "web" });
        d.spec.template.metadata.labels({ app: "web" });
        d.spec.template.spec(pod => {
          pod.containers(c => c.name("web").image(image).ports(p => p.containerPort(80)));
          pod.schedulingGates({ name: "quota" });
          if (prod) pod.containers.add(proxy);
          pod.containers.each(hardened);
        });
        d.$use(args.overrides);
      }, { protect: true });
      expect(Object.getPrototypeOf(web satisfies Deployment)).toBe(Deployment.prototype);
    },
    () => {
      const containers = [
        { name: "web", image, ports: [{ containerPort: 80 }], securityContext },
        { ...proxy, securityContext },
      ];
      const template = { metadata: { labels }, spec: { containers, schedulingGates: [{ name: "quota" }] } };
      new Deployment("web", { spec: { replicas: 3, selector: { matchLabels: labels }, template } }, { protect: true });
    },
  );
});

test("two adds keep both items, in order (pulumi-kotlin#396)", () =>
  expectSame(
    () => core.service("s", (s) => s.spec((spec) => spec.ports.add({ port: 443 }).ports.add((p) => p.port(80)))),
    () => new Service("s", { spec: { ports: [{ port: 443 }, { port: 80 }] } }),
  ));

test("a container with no name is an error with the whole path (pulumi-kotlin#386)", () =>
  expectError(
    () =>
      apps.deployment("web", (d) => {
        d.spec.selector.matchLabels(labels);
        // @ts-expect-error The chain lacks `name`.
        d.spec.template.spec.containers(app, (c) => c.image("proxy:1"));
      }),
    'kubernetes:apps/v1:Deployment "web": missing required field spec.template.spec.containers[1].name',
  ));

test("an override adds an inline policy and keeps the base's (sst#4507)", () => {
  const base = { assumeRolePolicy: "{}", path: "/ops/", inlinePolicies: [{ name: "read", policy: "r" }] };
  return expectSame(
    () => iam.role("r", [base, (r) => r.inlinePolicies.add({ name: "write", policy: "w" })]),
    () => new Role("r", { ...base, inlinePolicies: [...base.inlinePolicies, { name: "write", policy: "w" }] }),
  );
});

test("a tag added to an Output of tags keeps them and their dependency (pulumi-eks#146)", () =>
  expectSame(
    () => s3.bucket("b", (b) => b.tags(computed("tags", { a: "1" })).tags.add({ b: "2" })),
    () => new Bucket("b", { tags: computed("tags", { a: "1", b: "2" }) }),
  ));

test("a sidecar added to an Output of a spec leaves the source as it was (pulumi#1887)", () =>
  expectSame(
    () => {
      const spec = computed("spec", { containers: [app] });
      core.pod("edited", (p) => p.spec(spec).spec.containers.add(proxy));
      new Pod("source", { spec });
    },
    () => {
      const spec = computed("spec", { containers: [app] });
      new Pod("edited", { spec: spec.apply(() => ({ containers: [app, proxy] })) });
      new Pod("source", { spec });
    },
  ));

const truthy = { priority: 1, hostNetwork: true, hostname: "x" };
const falsy = { priority: 0, hostNetwork: false, hostname: "" };

test.each<[string, Parameters<typeof expectSpec>[0]]>([
  ["$use", (spec) => spec.$use(truthy, falsy)],
  ["$defaults", (spec) => spec.$use(falsy).$defaults(truthy)],
  ["calls", (spec) => spec.$use(truthy).priority(0).hostNetwork(false).hostname("")],
])("0, false and the empty string override through %s (pulumi-kubernetesx#64)", (_, edit) =>
  expectSpec(edit, () => falsy),
);

test("frozen args and options serve two resources (pulumi#6293)", () => {
  const args = deepFreeze({ metadata: { labels }, spec: { containers: [app] } });
  const options = deepFreeze({ protect: true, ignoreChanges: ["metadata"] });
  return expectSame(
    () => {
      core.pod("a", [args, (p) => p.metadata.labels.add({ a: "1" }), (p) => p.spec.containers.add(proxy)], options);
      core.pod("b", args, options);
    },
    () => {
      new Pod("a", { metadata: { labels: { ...labels, a: "1" } }, spec: { containers: [app, proxy] } }, options);
      new Pod("b", args, options);
    },
  );
});

test("one unknown env value hides nothing else (pulumi#3455)", () =>
  expectSpec(
    (spec) => spec.priority(2).containers.each((c) => c.env.add({ name: "HOST", value: computed("host", "h") })),
    () => ({ priority: 2, containers: [{ ...app, env: [{ name: "HOST", value: computed("host", "h") }] }] }),
  ));

test("one secret entry makes no other secret (pulumi#2756)", () =>
  expectSame(
    () =>
      core.configMap("c", (c) =>
        c
          .data({ a: "1" })
          .data.add({ token: pulumi.secret("t") })
          .data.add(["b", "2"]),
      ),
    () => new ConfigMap("c", { data: { a: "1", token: pulumi.secret("t"), b: "2" } }),
  ));

test("an optional field's Output may resolve to undefined (pulumi#6175)", () =>
  expectSpec(
    (spec) => spec.hostname("old").hostname(pulumi.output<string | undefined>(undefined)),
    () => ({}),
  ));

test.each<[string, Parameters<typeof expectSpec>[0], string]>([
  ["a field", (spec) => spec.hostname(`${pulumi.output("h")}.local`), "spec.hostname"],
  ["a literal", (spec) => spec.containers({ name: "a", args: [`${pulumi.output("h")}`] }), "containers[0].args[0]"],
  ["a key", (spec) => spec.nodeSelector([`${pulumi.output("h")}`, "v"]), "spec.nodeSelector"],
  ["a Promise", (spec) => spec.hostname(Promise.resolve(`${pulumi.output("h")}`)), "spec.hostname"],
])("an Output in a template string is an error in %s (pulumi#4261)", async (_, edit, path) => {
  await expectSpecError(edit, `${path}: an Output was used in an ordinary string`);
  await expectSpecError(edit, "Use pulumi.interpolate");
});

test("path rejects a misspelt field and quotes a key (pulumi#7081, pulumi#9054)", async () => {
  await expectError(
    // @ts-expect-error
    () => core.configMap("c", {}, { ignoreChanges: [core.configMap.path((c) => c.metadata.lables)] }),
    'metadata: there is no "lables" here. Did you mean "labels"?',
  );
  await expectSame(
    () => core.configMap("c", {}, { ignoreChanges: [core.configMap.path((c) => c.metadata.labels["a.b/c"])] }),
    () => new ConfigMap("c", {}, { ignoreChanges: ['metadata.labels["a.b/c"]'] }),
  );
});

test("a list mixes a literal and an Output (pulumi-java#1420)", () =>
  expectSpec(
    (spec) => spec.containers((c) => c.name("app").args("a", computed("b", "b"), "c")),
    () => ({ containers: [{ name: "app", args: ["a", computed("b", "b"), "c"] }] }),
  ));

test("an Output of a second copy of @pulumi/pulumi is an Output (pulumi#3338)", () => {
  const require = createRequire(__filename);
  const file = require.resolve("@pulumi/pulumi/output");
  const first = require.cache[file];
  delete require.cache[file];
  const second = require(file) as typeof pulumi;
  require.cache[file] = first;
  expect(second.secret("s")).not.toBeInstanceOf(pulumi.Output);

  return expectEdit(
    () => second.secret(computed("spec", { containers: [app] })),
    (spec) => spec.containers.add(proxy),
    () => pulumi.secret(computed("spec", { containers: [app, proxy] })),
  );
});

test("partial args that contain themselves or nest too deep are a quick error (pulumi#17778)", async () => {
  const loop: Record<string, unknown> = {};
  loop["inner"] = { again: loop };
  await expectError(
    () => helm.chart("c", [{ chart: "c" }, { values: { loop } }]),
    "values.loop.inner.again: the value contains itself",
  );

  const nest = (depth: number) => Array.from({ length: depth }).reduce((inner) => ({ a: inner }), 1) as object;
  await expectError(() => helm.chart("c", [{ chart: "c", values: nest(100_000) }]), /values(\.a)+: .* 200 levels/);
  await expectSame(
    () => helm.chart("c", [{ chart: "c", values: nest(50) }]),
    () => new Chart("c", { chart: "c", values: nest(50) }),
  );
});

test("a known Output keeps its dependency through an edit", () =>
  expectEdit(
    () => known("spec", { containers: [app] }),
    (spec) => spec.hostname("h"),
    () => known("spec", { containers: [app], hostname: "h" }),
  ));
