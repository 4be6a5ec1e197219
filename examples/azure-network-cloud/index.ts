import * as pulumi from "@pulumi/pulumi";
import * as networkcloud from "@pulumi-builders/azure-native/networkcloud";
import * as resources from "@pulumi-builders/azure-native/resources";

const config = new pulumi.Config();
const withLarge = config.getBoolean("largePool") ?? false;
const extendedLocation = { type: "CustomLocation", name: config.require("customLocationId") };

const group = resources.resourceGroup("edge", (g) => g.resourceGroupName("edge"));
const services = networkcloud.cloudServicesNetwork("services", { resourceGroupName: group.name, extendedLocation });

const cluster = networkcloud.kubernetesCluster("edge", (c) => {
  c.resourceGroupName(group.name).extendedLocation(extendedLocation).kubernetesVersion("1.30.3");
  c.administratorConfiguration((admin) =>
    admin.adminUsername("operator").sshPublicKeys({ keyData: config.require("sshPublicKey") }),
  );
  c.controlPlaneNodeConfiguration((nodes) => nodes.count(3).vmSkuName("NC_G6_28_v1"));
  c.networkConfiguration((network) =>
    network.cloudServicesNetworkId(services.id).cniNetworkId(config.require("cniNetworkId")).podCidrs("10.244.0.0/16"),
  );

  c.initialAgentPoolConfigurations(
    (pool) => pool.name("system").mode("System").count(2).vmSkuName("NC_P10_56_v1"),
    (pool) => pool.name("apps").mode("User").count(3).vmSkuName("NC_P18_112_v1"),
    withLarge && ((pool) => pool.name("large").mode("User").count(1).vmSkuName("NC_P46_224_v1")),
  );
  c.initialAgentPoolConfigurations.each((pool) => pool.upgradeSettings.maxSurge("1"));
  c.initialAgentPoolConfigurations.each({ mode: "User" }, (pool) => pool.labels.add({ key: "tier", value: "apps" }));
});

export const clusterId = cluster.id;
