import type { Block, Has } from "@pulumi-builders/kubernetes";
import type { DeploymentSpecArgsBuilder } from "@pulumi-builders/kubernetes/apps/v1/inputs";
import type { ContainerArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";

const hardenedContainer: Block<ContainerArgsBuilder> = (c) => {
  c.securityContext.allowPrivilegeEscalation(false);
  c.securityContext.capabilities.drop("ALL");
};

/** For the spec of any workload that has a pod template: a Deployment, a StatefulSet or a Job. */
export const hardened: Block<Has<DeploymentSpecArgsBuilder, "template">> = (spec) => {
  spec.template.spec((pod) => {
    pod.securityContext.runAsNonRoot(true);
    pod.securityContext.$defaults({ runAsUser: 1000, seccompProfile: { type: "RuntimeDefault" } });
    pod.initContainers.each(hardenedContainer);
    pod.containers.each(hardenedContainer);
  });
};
