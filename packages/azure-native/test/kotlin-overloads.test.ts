import { AgentPool, AgentPoolMode, type AgentPoolArgs } from "@pulumi/azure-native/containerservice";
import { KubernetesCluster } from "@pulumi/azure-native/networkcloud";
import { agentPool, type AgentPoolArgsBuilder } from "@pulumi-builders/azure-native/containerservice";
import { kubernetesCluster } from "@pulumi-builders/azure-native/networkcloud";
import type { InitialAgentPoolConfigurationArgsBuilder } from "@pulumi-builders/azure-native/networkcloud/inputs";
import { describe, test } from "vitest";
import { blockForms, listForms, nullForm, valueForms } from "../../../test/support/kotlin-forms";
import { expectError, expectSame } from "../../../test/support/programs";

describe("initialAgentPoolConfigurations", () => {
  const cluster = {
    controlPlaneNodeConfiguration: { count: 1, vmSkuName: "sku" },
    extendedLocation: { name: "site", type: "CustomLocation" },
    kubernetesVersion: "1.30",
    networkConfiguration: { cloudServicesNetworkId: "services", cniNetworkId: "cni" },
    resourceGroupName: "g",
  };
  const pool = { count: 1, mode: "System", name: "a", vmSkuName: "sku" };

  test.each([
    ...listForms(pool, { ...pool, name: "b" }),
    ...blockForms(pool, (p: InitialAgentPoolConfigurationArgsBuilder) =>
      p.count(1).mode("System").name("a").vmSkuName("sku"),
    ),
  ])("%s", (_, call, plain) =>
    expectSame(
      () => kubernetesCluster("c", (c) => void call(c.$use(cluster).initialAgentPoolConfigurations)),
      () => new KubernetesCluster("c", { ...cluster, initialAgentPoolConfigurations: plain() }),
    ),
  );

  test("null is an error, since this SDK requires the field", () =>
    expectError(
      // @ts-expect-error
      () => kubernetesCluster("c", (c) => c.$use(cluster).initialAgentPoolConfigurations(null)),
      "missing required field initialAgentPoolConfigurations",
    ));
});

describe("an agent pool", () => {
  const ids = { resourceGroupName: "g", resourceName: "cluster" };
  const expectPool = (call: (pool: AgentPoolArgsBuilder) => unknown, plain: () => Partial<AgentPoolArgs>) =>
    expectSame(
      () => agentPool("p", [ids, (p) => void call(p)]),
      () => new AgentPool("p", { ...ids, ...plain() }),
    );

  test.each([nullForm, ...valueForms(AgentPoolMode.System), ...valueForms("Other")])(
    "enum or string: mode%s",
    (_, call, plain) =>
      expectPool(
        (p) => call(p.mode),
        () => ({ mode: plain() }),
      ),
  );

  test.each([nullForm, ...valueForms(3)])("count%s", (_, call, plain) =>
    expectPool(
      (p) => call(p.count),
      () => ({ count: plain() }),
    ),
  );

  test.each([nullForm, ...listForms("1", "2")])("availabilityZones%s", (_, call, plain) =>
    expectPool(
      (p) => call(p.availabilityZones),
      () => ({ availabilityZones: plain() }),
    ),
  );

  test.each([nullForm, ...valueForms({ a: "1" })])("nodeLabels%s", (_, call, plain) =>
    expectPool(
      (p) => call(p.nodeLabels),
      () => ({ nodeLabels: plain() }),
    ),
  );

  test("nodeLabels(vararg values: Pair)", () =>
    expectPool(
      (p) => p.nodeLabels(["a", "1"], ["b", "2"]),
      () => ({ nodeLabels: { a: "1", b: "2" } }),
    ));

  test.each([nullForm, ...valueForms({ maxSurge: "1" })])("upgradeSettings%s", (_, call, plain) =>
    expectPool(
      (p) => call(p.upgradeSettings),
      () => ({ upgradeSettings: plain() }),
    ),
  );

  test("upgradeSettings(argument: block)", () =>
    expectPool(
      (p) => p.upgradeSettings((u) => u.maxSurge("1")),
      () => ({ upgradeSettings: { maxSurge: "1" } }),
    ));

  test("upgradeSettings(argument: suspend block)", () =>
    expectPool(
      (p) => p.upgradeSettings(async (u) => u.maxSurge(await Promise.resolve("1"))),
      () => ({ upgradeSettings: { maxSurge: "1" } }),
    ));
});
