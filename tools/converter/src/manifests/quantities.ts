// Kubernetes takes a number for a quantity (`cpu: 1`), and for no other text. The SDK declares both as `string`.
import type { Field, Shape } from "@pulumi-builders/generator";

const quantities: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    BasicDevice: ["capacity"],
    CapacityRequestPolicy: ["default", "validValues"],
    CapacityRequestPolicyRange: ["min", "max", "step"],
    CapacityRequirements: ["requests"],
    Counter: ["value"],
    CSIStorageCapacity: ["capacity", "maximumVolumeSize"],
    DeviceCapacity: ["value"],
    EmptyDirVolumeSource: ["sizeLimit"],
    ExternalMetricSource: ["targetValue", "targetAverageValue"],
    HPAScalingRules: ["tolerance"],
    LimitRangeItem: ["default", "defaultRequest", "max", "maxLimitRequestRatio", "min"],
    MetricTarget: ["value", "averageValue"],
    ObjectMetricSource: ["targetValue", "averageValue"],
    Overhead: ["podFixed"],
    PersistentVolumeSpec: ["capacity"],
    PodsMetricSource: ["targetAverageValue"],
    PodSpec: ["overhead"],
    ResourceFieldSelector: ["divisor"],
    ResourceMetricSource: ["targetAverageValue"],
    ResourceQuotaSpec: ["hard"],
    ResourceRequirements: ["limits", "requests"],
    VolumeResourceRequirements: ["limits", "requests"],
  }),
);

/** Whether a field is a quantity, or a list or a map of them. */
export function holdsQuantities({ id, like = id }: Shape, { name }: Field): boolean {
  return quantities.get(like.replace(/^.*#|ArgsBuilder$/g, ""))?.includes(name) ?? false;
}
