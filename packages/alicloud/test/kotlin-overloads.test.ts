import { Cluster } from "@pulumi/alicloud/emrv2";
import type { emrv2 } from "@pulumi/alicloud/types/input";
import { cluster } from "@pulumi-builders/alicloud/emrv2";
import type * as inputs from "@pulumi-builders/alicloud/emrv2/inputs";
import { test } from "vitest";
import { blockForms, listForms, nullForm, valueForms } from "../../../test/support/kotlin-forms";
import { expectSame } from "../../../test/support/programs";

const base = { applications: [], clusterName: "c", clusterType: "DATALAKE", nodeAttributes: [], releaseVersion: "5" };
const group = {
  dataDisks: [],
  instanceTypes: [],
  nodeCount: 1,
  nodeGroupName: "g",
  nodeGroupType: "TASK",
  systemDisk: { category: "ssd", size: 80 },
};
const ack = { ackInstanceId: "i", limitCpu: 2, limitMemory: 2, namespace: "n", requestCpu: 1, requestMemory: 1 };

const mount = { name: "a", path: "/a" };
const volume = { ...mount, type: "hostPath" };
const pvc = { ...mount, dataDiskSize: 1, dataDiskStorageClass: "ssd" };

function expectAckConfig(
  call: (ackConfig: inputs.ClusterNodeGroupAckConfigArgsBuilder) => unknown,
  plain: () => Partial<emrv2.ClusterNodeGroupAckConfig>,
) {
  return expectSame(
    () => cluster("c", [base, (c) => c.nodeGroups((g) => g.$use(group).ackConfig((a) => void call(a.$use(ack))))]),
    () => new Cluster("c", { ...base, nodeGroups: [{ ...group, ackConfig: { ...ack, ...plain() } }] }),
  );
}

test.each([nullForm, ...valueForms("a")])("podAffinity%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.podAffinity),
    () => ({ podAffinity: plain() }),
  ),
);

test.each([nullForm, ...valueForms("a")])("podAntiAffinity%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.podAntiAffinity),
    () => ({ podAntiAffinity: plain() }),
  ),
);

test.each([nullForm, ...listForms("a", "b")])("preStartCommands%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.preStartCommands),
    () => ({ preStartCommands: plain() }),
  ),
);

test.each(valueForms(0.5))("requestCpu%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.requestCpu),
    () => ({ requestCpu: plain() }),
  ),
);

test.each(valueForms(0.5))("requestMemory%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.requestMemory),
    () => ({ requestMemory: plain() }),
  ),
);

test.each([
  nullForm,
  ...listForms({ key: "a" }, { key: "b" }),
  ...blockForms({ key: "a" }, (b: inputs.ClusterNodeGroupAckConfigNodeSelectorArgsBuilder) => b.key("a")),
])("nodeSelectors%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.nodeSelectors),
    () => ({ nodeSelectors: plain() }),
  ),
);

test.each([
  nullForm,
  ...listForms(pvc, { ...pvc, name: "b" }),
  ...blockForms(pvc, (b: inputs.ClusterNodeGroupAckConfigPvcArgsBuilder) =>
    b.name("a").path("/a").dataDiskSize(1).dataDiskStorageClass("ssd"),
  ),
])("pvcs%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.pvcs),
    () => ({ pvcs: plain() }),
  ),
);

test.each([
  nullForm,
  ...listForms({ key: "a" }, { key: "b" }),
  ...blockForms({ key: "a" }, (b: inputs.ClusterNodeGroupAckConfigTolerationArgsBuilder) => b.key("a")),
])("tolerations%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.tolerations),
    () => ({ tolerations: plain() }),
  ),
);

test.each([
  nullForm,
  ...listForms(mount, { ...mount, name: "b" }),
  ...blockForms(mount, (b: inputs.ClusterNodeGroupAckConfigVolumeMountArgsBuilder) => b.name("a").path("/a")),
])("volumeMounts%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.volumeMounts),
    () => ({ volumeMounts: plain() }),
  ),
);

test.each([
  nullForm,
  ...listForms(volume, { ...volume, name: "b" }),
  ...blockForms(volume, (b: inputs.ClusterNodeGroupAckConfigVolumeArgsBuilder) =>
    b.name("a").path("/a").type("hostPath"),
  ),
])("volumes%s", (_, call, plain) =>
  expectAckConfig(
    (a) => call(a.volumes),
    () => ({ volumes: plain() }),
  ),
);
