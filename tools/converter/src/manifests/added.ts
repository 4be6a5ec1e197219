// What a cluster adds to an object, and `kubectl get` prints.
import { isMapping, type Mapping } from "@pulumi-builders/schemas";
import type { KubernetesObject } from "./objects";

const addedMetadata =
  "creationTimestamp deletionGracePeriodSeconds deletionTimestamp generation managedFields resourceVersion selfLink uid";

const addedAnnotations = [
  "kubectl.kubernetes.io/last-applied-configuration",
  "deployment.kubernetes.io/revision",
  "deprecated.daemonset.template.generation",
];

/** By their paths, since an alias may put the same mapping where they do belong. */
export function addedPaths({ value, metadata }: KubernetesObject): string[][] {
  const has = (mapping: Mapping, keys: readonly string[]): string[] => keys.filter((key) => key in mapping);
  const annotations = isMapping(metadata.annotations) ? metadata.annotations : {};
  const added = has(annotations, addedAnnotations);
  return [
    ...has(value, ["status"]).map((key) => [key]),
    ...has(metadata, addedMetadata.split(" ")).map((key) => ["metadata", key]),
    ...added.map((key) => ["metadata", "annotations", key]),
    ...(added.length > 0 && added.length === Object.keys(annotations).length ? [["metadata", "annotations"]] : []),
  ];
}
