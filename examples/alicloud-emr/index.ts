import * as pulumi from "@pulumi/pulumi";
import type { Block } from "@pulumi-builders/alicloud";
import * as ecs from "@pulumi-builders/alicloud/ecs";
import * as emr from "@pulumi-builders/alicloud/emrv2";
import type { ClusterNodeGroupArgsBuilder } from "@pulumi-builders/alicloud/emrv2/inputs";

const config = new pulumi.Config();
const vpcId = config.require("vpcId");

const securityGroup = ecs.securityGroup("emr", { vpcId });
const keyPair = ecs.ecsKeyPair("emr", { keyPairName: "emr" });

const standardNodes: Block<ClusterNodeGroupArgsBuilder> = (group) =>
  group.$defaults({
    paymentType: "PayAsYouGo",
    vswitchIds: [config.require("vswitchId")],
    instanceTypes: ["ecs.g7.xlarge"],
    systemDisk: { category: "cloud_essd", size: 80, count: 1 },
    dataDisks: [{ category: "cloud_essd", size: 80, count: 3 }],
  });

const cluster = emr.cluster("analytics", (c) => {
  c.clusterName("analytics").clusterType("DATALAKE").releaseVersion("EMR-5.10.0").paymentType("PayAsYouGo");
  c.applications("HADOOP-COMMON", "HDFS", "YARN");
  c.nodeAttributes((nodes) =>
    nodes
      .vpcId(vpcId)
      .zoneId(config.require("zoneId"))
      .securityGroupId(securityGroup.id)
      .keyPairName(keyPair.keyPairName)
      .ramRole("AliyunECSInstanceForEMRRole"),
  );

  c.nodeGroups(
    (group) => group.nodeGroupName("master").nodeGroupType("MASTER").nodeCount(1).$use(standardNodes),
    (group) => group.nodeGroupName("core").nodeGroupType("CORE").nodeCount(2).$use(standardNodes),
  );
  c.nodeGroups.add((group) => {
    group.nodeGroupName("pods").nodeGroupType("TASK").nodeCount(2).$use(standardNodes);
    group.ackConfig((ack) =>
      ack
        .ackInstanceId(config.require("ackClusterId"))
        .namespace("emr")
        .requestCpu(2)
        .requestMemory(4)
        .limitCpu(4)
        .limitMemory(8)
        .nodeSelectors({ key: "workload", value: "emr" })
        .tolerations((t) => t.key("workload").operator("Equal").value("emr").effect("NoSchedule"))
        .pvcs((pvc) =>
          pvc.name("scratch").path("/mnt/scratch").dataDiskStorageClass("alicloud-disk-essd").dataDiskSize(80),
        )
        .preStartCommands("mkdir -p /mnt/scratch/yarn"),
    );
  });
});

export const clusterId = cluster.id;
