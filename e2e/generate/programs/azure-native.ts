// Every overload of pulumi-kotlin's AgentPoolArgsBuilder for azure-native 1.104.0, titled with its Kotlin signature.
import * as sdk from "azure-native-v1/hybridcontainerservice";
import { agentPool, type AgentPoolArgsBuilder } from "./builders/azure-native/hybridcontainerservice";
import { later, type Comparison } from "./comparison";
import type { Block } from "@pulumi-builders/core";

const required = { provisionedClustersName: "cluster", resourceGroupName: "group" };

function overload(
  title: string,
  block: Block<AgentPoolArgsBuilder>,
  args: () => Partial<sdk.AgentPoolArgs>,
): Comparison {
  return {
    title,
    plain: () => new sdk.AgentPool("pool", { ...required, ...args() }),
    built: (): sdk.AgentPool => agentPool("pool", [required, block]),
  };
}

const strings = ["agentPoolName", "location", "nodeImageVersion"] as const;
const requiredStrings = ["provisionedClustersName", "resourceGroupName"] as const;
const numbers = ["count", "maxCount", "maxPods", "minCount"] as const;
const lists = ["availabilityZones", "nodeTaints"] as const;

const profile = { infraNetworkProfile: { vnetSubnetIds: ["subnet"] } };
const location = { name: "edge", type: "CustomLocation" };
const status = { replicas: 3, provisioningStatus: { error: { code: "E1" } } };
const labels = { tier: "web", "app.kubernetes.io/name": "shop" };

// prettier-ignore
const overloads = [
  ...[...strings, ...requiredStrings].flatMap((field) => [
    overload(`${field}(value: Output<String>)`, (p) => p[field](later("a", "x")), () => ({ [field]: later("a", "x") })),
    overload(`${field}(value: String?)`, (p) => p[field]("x"), () => ({ [field]: "x" })),
  ]),
  ...numbers.flatMap((field) => [
    overload(`${field}(value: Output<Int>)`, (p) => p[field](later("a", 3)), () => ({ [field]: later("a", 3) })),
    overload(`${field}(value: Int?)`, (p) => p[field](0), () => ({ [field]: 0 })),
  ]),
  ...lists.flatMap((field) => [
    overload(`${field}(value: Output<List<String>>)`, (p) => p[field](later("a", ["1", "2"])), () => ({ [field]: later("a", ["1", "2"]) })),
    overload(`${field}(vararg values: Output<String>)`, (p) => p[field](later("a", "1"), later("b", "2")), () => ({ [field]: [later("a", "1"), later("b", "2")] })),
    overload(`${field}(vararg values: String)`, (p) => p[field]("1", "2"), () => ({ [field]: ["1", "2"] })),
    overload(`${field}(values: List<Output<String>>)`, (p) => p[field]([later("a", "1")]), () => ({ [field]: [later("a", "1")] })),
    overload(`${field}(value: List<String>?)`, (p) => p[field](["1", "2"]), () => ({ [field]: ["1", "2"] })),
  ]),

  overload("cloudProviderProfile(value: CloudProviderProfileArgs?)", (p) => p.cloudProviderProfile(profile), () => ({ cloudProviderProfile: profile })),
  overload("cloudProviderProfile(value: Output<CloudProviderProfileArgs>)", (p) => p.cloudProviderProfile(later("a", profile)), () => ({ cloudProviderProfile: later("a", profile) })),
  overload("cloudProviderProfile(argument: suspend Builder.() -> Unit)", (p) => p.cloudProviderProfile((c) => c.infraNetworkProfile((n) => n.vnetSubnetIds("subnet"))), () => ({ cloudProviderProfile: profile })),

  overload("extendedLocation(value: AgentPoolExtendedLocationArgs?)", (p) => p.extendedLocation(location), () => ({ extendedLocation: location })),
  overload("extendedLocation(value: Output<AgentPoolExtendedLocationArgs>)", (p) => p.extendedLocation(later("a", location)), () => ({ extendedLocation: later("a", location) })),
  overload("extendedLocation(argument: suspend Builder.() -> Unit)", (p) => p.extendedLocation(async (e) => e.name(await Promise.resolve("edge")).type("CustomLocation")), () => ({ extendedLocation: location })),

  overload("status(value: AgentPoolProvisioningStatusStatusArgs?)", (p) => p.status(status), () => ({ status })),
  overload("status(value: Output<AgentPoolProvisioningStatusStatusArgs>)", (p) => p.status(later("a", status)), () => ({ status: later("a", status) })),
  overload("status(argument: suspend Builder.() -> Unit)", (p) => p.status((s) => s.replicas(3).provisioningStatus.error.code("E1")), () => ({ status })),

  overload("mode(value: Mode)", (p) => p.mode(sdk.Mode.System), () => ({ mode: sdk.Mode.System })),
  overload("mode(value: Either<String, Mode>?)", (p) => p.mode(either<sdk.Mode>(sdk.Mode.LB)), () => ({ mode: sdk.Mode.LB })),
  overload("mode(value: Output<Either<String, Mode>>)", (p) => p.mode(later("a", either<sdk.Mode>("Edge"))), () => ({ mode: later("a", "Edge") })),
  overload("mode(value: String)", (p) => p.mode("Edge"), () => ({ mode: "Edge" })),

  overload("osType(value: OsType)", (p) => p.osType(sdk.OsType.Windows), () => ({ osType: sdk.OsType.Windows })),
  overload("osType(value: Either<String, OsType>?)", (p) => p.osType(either<sdk.OsType>("Mariner")), () => ({ osType: "Mariner" })),
  overload("osType(value: Output<Either<String, OsType>>)", (p) => p.osType(later("a", either<sdk.OsType>(sdk.OsType.Linux))), () => ({ osType: later("a", sdk.OsType.Linux) })),
  overload("osType(value: String)", (p) => p.osType("Mariner"), () => ({ osType: "Mariner" })),

  overload("nodeLabels(value: Output<Map<String, String>>)", (p) => p.nodeLabels(later("a", labels)), () => ({ nodeLabels: later("a", labels) })),
  overload("nodeLabels(vararg values: Pair<String, String>)", (p) => p.nodeLabels(["tier", "web"], ["app.kubernetes.io/name", "shop"]), () => ({ nodeLabels: labels })),
  overload("nodeLabels(value: Map<String, String>?)", (p) => p.nodeLabels(labels), () => ({ nodeLabels: labels })),
];

function either<Enum>(value: string | Enum): string | Enum {
  return value;
}

/** What the `?` of an overload allows, on a field that is set. The SDK's defaults for `count` and `mode` come back. */
const nulls = overload(
  "null for each optional field",
  (p) => {
    for (const field of strings) p[field]("x")[field](null);
    for (const field of numbers) p[field](3)[field](null);
    for (const field of lists) p[field]("1")[field](null);
    p.cloudProviderProfile(profile).cloudProviderProfile(null);
    p.extendedLocation(location).extendedLocation(null);
    p.status(status).status(null);
    p.mode("Edge").mode(null).osType("Mariner").osType(null);
    p.nodeLabels(labels).nodeLabels(null);
  },
  () => ({}),
);

export const comparisons: Comparison[] = [...overloads, nulls];

// @ts-expect-error `resourceGroupName` is required.
export const incomplete = () => agentPool("pool", (p) => p.provisionedClustersName("cluster"));
